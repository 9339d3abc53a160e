#include "engine/proof/state_space.h"

#include <algorithm>
#include <utility>

#include "engine/dungeon/landings.h"

namespace delvewick::proof {
namespace {

constexpr int steps_for_a_state = 4;
constexpr int steps_to_find_a_set = 12;

}  // namespace

StateSpace::StateSpace(const RegionGraph& graph, const FlagSet& tracked, Secrets secrets, Budget& budget)
    : graph_{graph},
      tracked_{tracked},
      secrets_{secrets},
      budget_{budget},
      top_{arrival(graph.level())},
      foot_{arrival_from_below(graph.level())} {
  for (const Region& region : graph.regions()) {
    if (region.waystone != none) waystones_.push_back(region.waystone);
  }
  states_.reserve(2 * graph.regions().size());
  sure_moves_.reserve(2 * graph.exits().size());
  set_with(none, none);

  enter(top_, Transition::arrives, none);
  enter(foot_, Transition::climbs_in, none);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (std::size_t next = 0; next < firsts_.size(); ++next) enter_by_every_way(firsts_[next]);

  goals_.resize(states_.size());
  for (int state = 0; state < std::ssize(states_); ++state)
    add_goals(state, graph.regions()[states_[state].region].goals);
}

/// Set 0 is the empty one.
int StateSpace::set_with(int set, int flag) {
  if (set != none && (!tracked_.has(flag) || sets_[set]->has(flag))) return set;
  FlagSet flags = set == none ? FlagSet{graph_.flags().size()} : *sets_[set];
  flags.add(flag);
  budget_.spend(steps_to_find_a_set * flags.cost());
  const auto [entry, is_new] = set_numbers_.try_emplace(std::move(flags), static_cast<int>(sets_.size()));
  if (is_new) {
    budget_.spend(std::ssize(graph_.regions()));
    sets_.push_back(&entry->first);
    is_set_in_use_.push_back(0);
    numbers_.resize(sets_.size() * graph_.regions().size(), none);
  }
  return entry->second;
}

int StateSpace::set_after_landing(int set, int region) {
  const Region& place = graph_.regions()[region];
  for (const int flag : place.pickups) set = set_with(set, flag);
  // Only the first waystone that the party stands on is linked to town.
  const auto is_woken = [&](int flag) { return sets_[set]->has(flag); };
  if (!tracked_.has(place.waystone)) return set;
  budget_.spend(std::ssize(waystones_));
  return std::ranges::any_of(waystones_, is_woken) ? set : set_with(set, place.waystone);
}

int StateSpace::add_state(SearchState state, bool is_sure) {
  int& number = numbers_[state.set * graph_.regions().size() + state.region];
  if (number == none) {
    budget_.spend(steps_for_a_state);
    ++budget_.states;
    number = static_cast<int>(states_.size());
    states_.push_back(state);
    last_move_into_.push_back(none);
    if (std::exchange(is_set_in_use_[state.set], 1) == 0) firsts_.push_back(number);
  }
  if (state.is_committed) states_[number].is_committed = true;
  // Several exits of a region often lead to the same state, and one move is enough.
  if (const int last = last_move_into_[number];
      is_sure && (last == none || sure_moves_[last].from != state.previous)) {
    last_move_into_[number] = static_cast<int>(sure_moves_.size());
    sure_moves_.push_back({state.previous, last});
  }
  return number;
}

void StateSpace::enter(Cell cell, Transition move, int previous) {
  budget_.spend(1);
  const int region = graph_.region_at(cell);
  const int set = set_after_landing(previous == none ? 0 : states_[previous].set, region);
  add_state({region, set, cell, move, previous, nullptr, true}, false);
  explore();
}

// The party may leave the level at any moment, and finds it as it left it.
void StateSpace::enter_by_every_way(int previous) {
  enter(top_, Transition::arrives, previous);
  enter(foot_, Transition::climbs_in, previous);
  budget_.spend(std::ssize(waystones_));
  for (const int flag : waystones_) {
    if (!tracked_.has(flag) || flags_of(states_[previous]).has(flag))
      enter(std::get<WokenWaystone>(graph_.flags()[flag]).cell, Transition::comes_by_waystone, previous);
  }
}

void StateSpace::explore() {
  for (; explored_ < std::ssize(states_); ++explored_) {
    const std::span<const Exit> exits = graph_.exits_of(states_[explored_].region);
    budget_.spend(std::ssize(exits));
    for (const Exit& exit : exits) {
      if (!exit.is_secret || secrets_ == Secrets::found) try_exit(explored_, exit);
    }
  }
}

void StateSpace::try_exit(int from, const Exit& exit) {
  const SearchState state = states_[from];
  const FlagSet& flags = flags_of(state);
  if (tracked_.has(exit.lock) && !flags.has(exit.lock) && !flags.has(exit.key)) {
    // A door is opened on one turn and passed on the next.
    if (exit.is_free_way || exit.is_breakable) {
      const Transition move = exit.is_free_way ? Transition::opens_lock : Transition::forces_lock;
      add_state({state.region, set_with(state.set, exit.lock), exit.step.cell, move, from, &exit},
                exit.is_free_way);
    }
    if (exit.is_free_way) return;
  }

  Crossing crossing = graph_.cross(exit, [&](int flag) { return flags.has(flag); });
  const bool is_sure = crossing.region != none;
  if (!is_sure)
    crossing = graph_.cross(exit, [&](int flag) { return flags.has(flag) || !tracked_.has(flag); });
  if (crossing.region == none) return;

  int set = state.set;
  bool is_committed = !crossing.is_reversible;
  for (const int flag : graph_.regions()[exit.into].pickups) {
    is_committed = is_committed || (graph_.flags().can_hinder(flag) && !flags.has(flag));
    set = set_with(set, flag);
  }
  set = set_after_landing(set, crossing.region);
  add_state({crossing.region, set, crossing.cell, Transition::steps, from, &exit, is_committed}, is_sure);
}

void StateSpace::add_goals(int state, Goals goals) {
  if ((goals_[state] | goals) == goals_[state]) return;
  goals_[state] |= goals;
  std::vector<int> changed{state};
  while (!changed.empty()) {
    const int later = changed.back();
    changed.pop_back();
    for (int move = last_move_into_[later]; move != none; move = sure_moves_[move].next) {
      Goals& earlier = goals_[sure_moves_[move].from];
      if ((earlier | goals) == earlier) continue;
      earlier |= goals;
      changed.push_back(sure_moves_[move].from);
    }
  }
}

std::vector<int> StateSpace::untracked_on_way_to(int state) const {
  std::vector<int> untracked;
  const auto note = [&](int flag) {
    if (flag != none && !tracked_.has(flag)) untracked.push_back(flag);
  };
  bool uses_waystone = false;
  for (int at = state; at != none; at = states_[at].previous) {
    const SearchState& now = states_[at];
    uses_waystone = uses_waystone || now.move == Transition::comes_by_waystone;
    std::ranges::for_each(graph_.regions()[now.region].pickups, note);
    if (now.move != Transition::steps) continue;
    std::ranges::for_each(graph_.regions()[now.exit->into].pickups, note);
    std::ranges::for_each(graph_.reads_of(*now.exit), note);
  }
  // Each shuts out the others, so they are tracked together.
  if (uses_waystone) std::ranges::for_each(waystones_, note);
  return untracked;
}

}  // namespace delvewick::proof
