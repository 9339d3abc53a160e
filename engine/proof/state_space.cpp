#include "engine/proof/state_space.h"

#include <algorithm>
#include <utility>

#include "engine/dungeon/landings.h"

namespace delvewick::proof {
namespace {

constexpr int steps_for_a_state = 4;
constexpr int steps_to_find_a_set = 12;

}  // namespace

StateSpace::StateSpace(const RegionGraph& graph, FlagSet tracked, Secrets secrets, Budget& budget, int group)
    : graph_{graph},
      tracked_{std::move(tracked)},
      group_{group},
      secrets_{secrets},
      budget_{budget},
      top_{arrival(graph.level())},
      foot_{arrival_from_below(graph.level())} {
  for (const Region& region : graph.regions()) {
    if (region.waystone != none) waystones_.push_back(region.waystone);
  }
  states_.reserve(2 * graph.regions().size());
  last_move_into_.reserve(2 * graph.regions().size());
  numbers_.reserve(4 * graph.regions().size());
  sets_.reserve(8);
  firsts_.reserve(8);
  is_set_in_use_.reserve(8);
  changed_.reserve(graph.regions().size());
  links_.reserve(2 * graph.exits().size());
  number_of(FlagSet{graph.flags().size()});

  enter(top_, Transition::arrives, none);
  enter(foot_, Transition::climbs_in, none);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (std::size_t next = 0; next < firsts_.size(); ++next) enter_by_every_way(firsts_[next]);

  if (group != none) return;
  goals_.resize(states_.size());
  for (int state = 0; state < std::ssize(states_); ++state)
    add_goals(state, graph.regions()[states_[state].region].goals);
}

/// Set 0 is the empty one.
int StateSpace::number_of(FlagSet flags) {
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

inline int StateSpace::set_with(int set, int flag) {
  if (!tracked_.has(flag) || sets_[set]->has(flag)) return set;
  FlagSet flags = *sets_[set];
  flags.add(flag);
  return number_of(std::move(flags));
}

int StateSpace::set_after_running(int set, int site) {
  if (site == none || (group_ != none && graph_.sites()[site].group != group_)) return set;
  const std::optional<FlagSet> after = graph_.after_running(site, *sets_[set]);
  return after ? number_of(*after & tracked_) : set;
}

inline int StateSpace::set_after_arriving(int set, int region) {
  for (const int flag : graph_.regions()[region].pickups) set = set_with(set, flag);
  return set;
}

inline int StateSpace::set_with_waystone(int set, int region) {
  const Region& place = graph_.regions()[region];
  // Only the first waystone that the party stands on is linked to town.
  const auto is_woken = [&](int flag) { return sets_[set]->has(flag); };
  if (!tracked_.has(place.waystone)) return set;
  budget_.spend(std::ssize(waystones_));
  return std::ranges::any_of(waystones_, is_woken) ? set : set_with(set, place.waystone);
}

inline int StateSpace::add_state(const SearchState& state, bool is_sure) {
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
  if (state.exit == nullptr && state.move != Transition::uses) return number;
  // Several exits of a region often lead to the same state, and one move is enough.
  if (const int last = last_move_into_[number]; last != none && links_[last].from == state.previous) {
    links_[last].is_sure = links_[last].is_sure || is_sure;
  } else {
    last_move_into_[number] = static_cast<int>(links_.size());
    links_.push_back({state.previous, last, is_sure});
  }
  return number;
}

void StateSpace::enter(Cell cell, Transition move, int previous) {
  budget_.spend(1);
  const int region = graph_.region_at(cell);
  const int set =
      set_with_waystone(set_after_arriving(previous == none ? 0 : states_[previous].set, region), region);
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
      if (exit.is_secret && secrets_ == Secrets::as_walls) continue;
      if (is_foreign(exit.group)) {
        try_foreign_exit(explored_, exit);
      } else {
        try_exit(explored_, exit);
      }
    }
    const SearchState state = states_[explored_];
    const std::vector<int>& levers = graph_.regions()[state.region].levers;
    budget_.spend(std::ssize(levers));
    for (const int site : levers) {
      const int set = set_after_running(state.set, site);
      if (set == state.set) continue;
      const TriggerSite& lever = graph_.sites()[site];
      add_state({state.region, set, lever.touch.cell, Transition::uses, explored_, nullptr,
                 lever.group != none, site},
                true);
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
  if (crossing.region != none) take_exit(from, exit, crossing, is_sure && !exit.is_uncertain);
}

void StateSpace::try_foreign_exit(int from, const Exit& exit) {
  const Level& level = graph_.level();
  const Edge& edge = level.maze.edge(exit.step);
  if (const auto way = one_way_of(edge); way && way != exit.step.side) return;
  const Cell next = level.maze.beyond(exit.step);
  take_exit(from, exit, {exit.into, next}, false);
  if (const auto* teleporter = level.features.find<Teleporter>(next))
    take_exit(from, exit, {graph_.region_at(teleporter->to), teleporter->to}, false);
}

void StateSpace::take_exit(int from, const Exit& exit, const Crossing& crossing, bool is_sure) {
  const SearchState state = states_[from];
  const std::vector<Region>& regions = graph_.regions();
  const int plate = graph_.plate_of(exit);
  int set = set_after_running(set_after_arriving(state.set, exit.into), plate);
  if (crossing.region != exit.into) set = set_after_arriving(set, crossing.region);

  // Stepping back undoes the move only if neither step changes a hindering flag.
  const auto hinders = [&](int region) {
    const Region& place = regions[region];
    return (place.plate != none && graph_.sites()[place.plate].group != none) ||
           std::ranges::any_of(place.pickups, [&](int flag) {
             return graph_.flags().can_hinder(flag) && !flags_of(state).has(flag);
           });
  };
  const bool is_committed = !crossing.is_reversible || hinders(exit.into) || hinders(state.region);
  is_sure = is_sure && !is_foreign(regions[exit.into].group) && !is_foreign(regions[crossing.region].group);
  add_state({crossing.region, set_with_waystone(set, crossing.region), crossing.cell, Transition::steps, from,
             &exit, is_committed, plate},
            is_sure);
}

int StateSpace::find(int region, const FlagSet& flags) const {
  budget_.spend(steps_to_find_a_set * flags.cost());
  const auto set = set_numbers_.find(flags & tracked_);
  return set == set_numbers_.end() ? none : numbers_[set->second * graph_.regions().size() + region];
}

void StateSpace::spread_back(std::vector<unsigned>& marks, int state, unsigned bits, Moves moves) const {
  if ((marks[state] | bits) == marks[state]) return;
  marks[state] |= bits;
  changed_.push_back(state);
  while (!changed_.empty()) {
    const int later = changed_.back();
    changed_.pop_back();
    for (int link = last_move_into_[later]; link != none; link = links_[link].next) {
      unsigned& earlier = marks[links_[link].from];
      if ((earlier | bits) == earlier || (moves == Moves::sure && !links_[link].is_sure)) continue;
      earlier |= bits;
      changed_.push_back(links_[link].from);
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
    if (now.site != none) std::ranges::for_each(graph_.sites()[now.site].flags, note);
    if (now.move != Transition::steps) continue;
    std::ranges::for_each(graph_.regions()[now.exit->into].pickups, note);
    std::ranges::for_each(graph_.reads_of(*now.exit), note);
  }
  // Waking one waystone rules out the others, so they are tracked together.
  if (uses_waystone) std::ranges::for_each(waystones_, note);
  return untracked;
}

}  // namespace delvewick::proof
