#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/story/proof/moves.h"

namespace delvewick::story {

/// "use north at 3,4".
std::string arc_words(const FloorArc& arc);

/// Turns the moves of a search into those of a party, by adding the keys and levers that the search took for
/// granted.
class WayTeller {
 public:
  WayTeller(const StoryMachine& machine, const StoryNode& start);

  /// The move must have its words.
  void add(const StoryNode& from, const StoryMove& move, const StoryNode& to);
  /// Adds what it takes to walk to a region of the party's floor.
  void walk_to(const StoryNode& from, int region);

  /// Only of the search's own moves.
  const std::string& words() const { return words_; }
  const std::vector<StoryStep>& steps() const { return steps_; }
  /// Those of its doubtful moves. With any, no party may be able to go this way.
  const std::set<FloorGroupId>& doubts() const { return doubts_; }
  /// Where the party then stands.
  Cell cell() const { return cell_; }

 private:
  bool tracks(int depth, int group) const;
  Progress progress_at(const StoryNode& node) const;
  void prepare(const StoryNode& from, int region, const FloorArc* next);
  void arrive(int depth, std::optional<Cell> cell);

  const StoryMachine* machine_;
  /// By depth, the groups that the search does not track.
  std::map<int, FloorState> untracked_;
  Cell cell_;
  std::set<FloorGroupId> doubts_;
  std::string words_;
  std::vector<StoryStep> steps_;
};

}  // namespace delvewick::story
