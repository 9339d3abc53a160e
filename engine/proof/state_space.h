#pragma once

#include <map>
#include <vector>

#include "engine/proof/region_graph.h"

namespace delvewick::proof {

/// How a party came to be in a state.
enum class Transition : std::uint8_t {
  /// By the way up: at the start, or after a recall or a wipe. Pits and teleport magic add no new states.
  arrives,
  climbs_in,
  comes_by_waystone,
  steps,
  uses,
  opens_lock,
  forces_lock,
};

/// Every state that play can reach, by any luck or choice.
///
/// A state holds only the `tracked` flags. An untracked flag is assumed on where that lets the party in, and
/// off where it would let the party out. So some states may be unreachable in play, but none is missed.
///
/// Hindering flags must be tracked, unless only one `group` is searched. In that case another group's exit
/// may lead anywhere that it ever could, and no move that involves another group is sure.
class StateSpace {
 public:
  struct SearchState {
    int region = 0;
    int set = 0;
    Cell cell;
    /// The first move that led here, from that state and by that exit.
    Transition move = Transition::arrives;
    int previous = none;
    const Exit* exit = nullptr;
    /// Some move into this state is irreversible. Only such a move can strand a party.
    bool is_committed = false;
    /// The triggers that the move ran.
    int site = none;
  };

  StateSpace(const RegionGraph& graph, FlagSet tracked, Secrets secrets, Budget& budget, int group = none);

  /// In the order found, so states that a party can walk to come first.
  const std::vector<SearchState>& states() const { return states_; }
  const FlagSet& flags_of(const SearchState& state) const { return *sets_[state.set]; }

  /// The state of a party there with these flags, or `none`.
  int find(int region, const FlagSet& flags) const;

  enum class Moves : std::uint8_t { sure, all };
  /// Adds `bits` to the marks of a state, and of every state from which such moves lead to it.
  void spread_back(std::vector<unsigned>& marks, int state, unsigned bits, Moves moves) const;

  /// The goals that the party is known to be able to reach from a state. Not for the search of one group.
  Goals goals_of(int state) const { return goals_[state]; }
  /// Also adds them to every state that leads to this one by sure moves.
  void add_goals(int state, Goals goals) { spread_back(goals_, state, goals, Moves::sure); }

  /// The untracked flags that the moves to this state would set or have assumed. If there are none, play can
  /// really reach the state.
  std::vector<int> untracked_on_way_to(int state) const;

 private:
  /// A node in the linked list of the moves into a state.
  struct Link {
    int from = 0;
    int next = none;
    /// Any party can make this move, without luck or magic.
    bool is_sure = false;
  };

  bool is_foreign(int group) const { return group_ != none && group != none && group != group_; }
  int number_of(FlagSet flags);
  int set_after_running(int set, int site);
  inline int set_with(int set, int flag);
  inline int set_after_arriving(int set, int region);
  inline int set_with_waystone(int set, int region);
  inline int add_state(const SearchState& state, bool is_sure);
  void enter(Cell cell, Transition move, int previous);
  void enter_by_every_way(int previous);
  void explore();
  void try_exit(int from, const Exit& exit);
  void try_foreign_exit(int from, const Exit& exit);
  void take_exit(int from, const Exit& exit, const Crossing& crossing, bool is_sure);

  const RegionGraph& graph_;
  FlagSet tracked_;
  int group_;
  Secrets secrets_;
  Budget& budget_;
  std::vector<int> waystones_;
  Cell top_;
  Cell foot_;

  std::map<FlagSet, int> set_numbers_;
  std::vector<const FlagSet*> sets_;
  /// The state for each set and region.
  std::vector<int> numbers_;
  /// For each set that some state has, the first such state.
  std::vector<int> firsts_;
  std::vector<std::uint8_t> is_set_in_use_;

  std::vector<SearchState> states_;
  int explored_ = 0;
  std::vector<Goals> goals_;
  std::vector<int> last_move_into_;
  std::vector<Link> links_;
  /// The stack of `spread_back`, kept to save allocations.
  mutable std::vector<int> changed_;
};

}  // namespace delvewick::proof
