#pragma once

#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "engine/story/proof/doubt_queue.h"
#include "engine/story/proof/moves.h"
#include "engine/story/proof/node_table.h"
#include "engine/story/proof/way_teller.h"

namespace delvewick::story {

using NodeTest = std::function<bool(const StoryMachine&, const StoryNode&)>;

struct ReachAnswer {
  /// `in_doubt` means that it depends on groups that the slice does not track.
  enum class Kind : std::uint8_t { yes, no, in_doubt, too_costly };
  Kind kind = Kind::yes;
  /// For a no, the first dead end.
  int node = 0;
  /// The groups to track before asking again.
  std::set<FloorGroupId> doubts;
};

/// Every node that play can reach, and which of them sure moves lead out of.
class ReachGraph {
 public:
  ReachGraph(const StoryMachine& machine, NodeTest is_there)
      : machine_{&machine}, is_there_{std::move(is_there)} {}

  /// Can the party get there from each node that `is_bound_there`?
  ReachAnswer answer(const NodeTest& is_bound_there, StateBudget& budget);

  const StoryNode& operator[](int node) const { return nodes_[node]; }
  /// From the start of the game.
  WayTeller way_to(const StoryNode& node) const;
  /// The same by sure moves alone, if any lead there.
  WayTeller sure_way_to(const StoryNode& node) const;
  /// That node and all that sure moves lead to from it, nearest first, and those that need a doubtful move
  /// last.
  std::vector<const StoryNode*> sure_reach_of(const StoryNode& node) const;

 private:
  struct Origin {
    int node = -1;
    int move = 0;
    std::optional<FloorGroupId> doubt;
  };
  struct SureMove {
    int from = 0;
    int unsafe_ends = 0;
    std::optional<FloorGroupId> doubt;
    /// Its ends follow each other in `ends_`.
    int first_end = 0;
    int end_count = 0;
  };
  static constexpr int unsafe = -2;
  static constexpr int safe_as_it_is = -1;

  int add_node(StoryNode node, const Origin& origin);
  void add_move(const Origin& origin, StoryMove move);
  void expand(int node);
  std::vector<const StoryNode*> sure_reach_of(const StoryNode& node, std::vector<Origin>& origins) const;
  WayTeller way_by(const std::vector<Origin>& origins, const StoryNode& node) const;
  void mark_safe(int node, int by);
  void spread_safety();
  std::optional<int> first_unsafe(const NodeTest& is_bound_there) const;
  std::set<FloorGroupId> doubts_on_way_to(int node) const;
  std::set<FloorGroupId> doubts_on_way_out(int node) const;

  const StoryMachine* machine_;
  NodeTest is_there_;
  NodeTable nodes_;
  std::vector<Origin> origins_;
  DoubtQueue<std::pair<Origin, StoryMove>> put_off_;
  std::vector<SureMove> sure_moves_;
  std::vector<int> ends_;
  std::vector<std::vector<int>> moves_into_;
  /// By node, the move that makes it safe.
  std::vector<int> saved_by_;
  std::vector<int> newly_safe_;
  /// Doubtful moves whose ends are all safe.
  std::deque<int> doubtful_ways_out_;
};

}  // namespace delvewick::story
