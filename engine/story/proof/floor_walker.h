#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "engine/story/proof/floor_survey.h"

namespace delvewick::story {

/// Something that a party can do which changes more than where it stands, or which it may not walk back from.
struct FloorExit {
  const FloorArc* arc = nullptr;
  /// The number of the FloorState after it.
  int state = 0;
  /// The trigger that it runs, if that does more than change the level's flags.
  const Trigger* trigger = nullptr;
  /// It depends on a group that is not tracked.
  bool is_doubtful = false;
};

/// Regions among which the party can walk to and fro without changing anything that is tracked.
struct FloorPlace {
  /// The first of their cells, which stands for them all.
  Cell home;
  std::set<int> regions;
  /// The regions of the teleporters and open pits that it can step on.
  std::set<int> pads;
  std::vector<FloorExit> exits;
};

/// Answers where a party can go on one authored floor, and remembers the answers. Its states hold only the
/// tracked groups, and state 0 is the floor untouched.
class FloorWalker {
 public:
  /// Unless it `keeps_pockets`, it leaves out side rooms that have nothing to do in them and a sure way back.
  FloorWalker(const FloorGraph& graph, FloorSurvey& survey, std::set<int> tracked, bool keeps_pockets);

  const FloorGraph& graph() const { return *graph_; }
  bool tracks(int group) const { return tracked_.contains(group); }
  const FloorState& state(int number) const { return *states_[number]; }
  int number_of(FloorState state);

  /// The state after coming to the cell by stairs or magic.
  int after_arriving(int state, Cell cell);
  const FloorPlace& place_at(int state, Cell cell);

 private:
  const std::vector<FloorExit>& exits_from(int state, int region);
  std::optional<FloorExit> exit_by(int state, int number);
  std::set<int> regions_leading_to(int state, const std::set<int>& ends, const std::set<int>& among);
  std::set<int> regions_around(int state, int start);
  bool is_idle_pocket(int state, int start, const std::set<int>& place);

  const FloorGraph* graph_;
  std::set<int> tracked_;
  bool keeps_pockets_;
  std::vector<Passing> passing_;
  std::map<FloorState, int> numbers_;
  std::vector<const FloorState*> states_;
  // These two are by state and region.
  std::map<std::pair<int, int>, std::vector<FloorExit>> exits_;
  std::map<std::pair<int, int>, std::shared_ptr<const FloorPlace>> places_;
};

}  // namespace delvewick::story
