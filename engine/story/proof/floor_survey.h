#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "engine/story/proof/floor_graph.h"

namespace delvewick::story {

/// What holds of an arc in every setting that its group can have there.
enum class Passing : std::uint8_t {
  never,
  doubtful,
  /// The party can get to its end by sure moves, if need be after fetching a key or by another way.
  sure,
};

/// How a floor is come into, and what else changes its flags.
struct FloorSurroundings {
  std::set<Cell> entries;
  /// What events and other floors do to them. Each is taken to happen at any time.
  std::vector<TriggerAction> actions;
};

/// Finds out which arcs of a floor can be relied on without keeping track of their groups. That is what lets
/// the costs of floors add.
///
/// Each group is searched alone, with all other ways open, which gives every setting that it can have in each
/// region. A group whose gated arcs are all sure is as good as open doors for the rest, so this repeats.
/// Those that are left are searched together.
class FloorSurvey {
 public:
  /// The graph must outlive it. Once `stop` is set, its answers mean nothing.
  FloorSurvey(const FloorGraph& graph, FloorSurroundings surroundings, const std::atomic<bool>* stop);
  ~FloorSurvey();

  /// By arc. No way that makes one sure changes a `tracked` group, and their own arcs are not judged.
  std::vector<Passing> passing(const std::set<int>& tracked);

 private:
  class Settings;

  /// Null if there are too many.
  const Settings* settings_of(const std::set<int>& groups);
  bool judge(const std::set<int>& groups, const std::vector<bool>& is_usable, std::vector<Passing>& passing);

  const FloorGraph* graph_;
  FloorSurroundings surroundings_;
  const std::atomic<bool>* stop_;
  std::map<std::set<int>, std::unique_ptr<Settings>> settings_;
  /// For all the searches of this floor.
  int positions_left_ = 500'000;
};

}  // namespace delvewick::story
