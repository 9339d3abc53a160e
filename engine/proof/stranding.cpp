#include "engine/proof/stranding.h"

#include <fmt/core.h>

#include <utility>

#include "engine/proof/blame.h"
#include "engine/proof/diagnosis.h"
#include "engine/proof/reach.h"
#include "engine/proof/state_space.h"

namespace delvewick::proof {
namespace {

struct DeadEnd {
  int state = 0;
  Goals lost = 0;
};

std::optional<DeadEnd> find_dead_end(const RegionGraph& graph, StateSpace& space, Secrets secrets,
                                     Budget& budget) {
  const auto goals_lost = [&](int number) -> Goals {
    const StateSpace::SearchState& state = space.states()[number];
    if (!state.is_committed || space.goals_of(number) == graph.goals()) return 0;
    space.add_goals(
        number, find_reach(graph, state.region, space.flags_of(state), secrets, Wanted::goals, budget).goals);
    return graph.goals() & ~space.goals_of(number);
  };
  // Proving a late state safe also proves the states that lead to it, but an early dead end is easier to
  // explain.
  int last = static_cast<int>(space.states().size()) - 1;
  while (last >= 0 && goals_lost(last) == 0) --last;
  for (int number = 0; number <= last; ++number) {
    if (const Goals lost = goals_lost(number); lost != 0) return DeadEnd{number, lost};
  }
  return std::nullopt;
}

std::string_view party_name(const StateSpace::SearchState& entry) {
  if (entry.move == Transition::climbs_in) return "a party from the down stairs";
  if (entry.move == Transition::comes_by_waystone) return "a party back by the waystone";
  return entry.previous == none ? "a party" : "a party back from town";
}

Fault describe_dead_end(const RegionGraph& graph, const StateSpace& space, DeadEnd dead_end,
                        Secrets secrets) {
  const std::vector<StateSpace::SearchState>& states = space.states();
  const StateSpace::SearchState& state = states[dead_end.state];
  const auto [goal, goal_cell] = first_goal(graph.level(), dead_end.lost);
  Fault fault{FaultKind::stranded, "", {state.cell, goal_cell}};

  const StateSpace::SearchState* entry = nullptr;
  std::string deeds;
  for (int at = dead_end.state; at != none; at = states[at].previous) {
    const StateSpace::SearchState& step = states[at];
    if (entry == nullptr && step.exit == nullptr) entry = &step;
    if (step.move != Transition::forces_lock) continue;
    deeds.insert(0, fmt::format("forces the door at {} and ", place_name(step.cell)));
    fault.cells.push_back(step.cell);
  }
  deeds += state.move == Transition::steps ? fmt::format("goes from {} to", place_name(state.exit->step.cell))
                                           : "starts at";
  fault.words = fmt::format(
      "{} that {} {} with {} cannot reach {} at {}{}", party_name(*entry), deeds, place_name(state.cell),
      progress_name(graph.flags().progress_of(space.flags_of(state))), goal, place_name(goal_cell),
      secrets == Secrets::found ? " once secret doors are found" : "");
  return fault;
}

// A dead end that depends on untracked flags may be false, so search again with those flags tracked.
std::optional<Fault> search_by_refining(const RegionGraph& graph, FlagSet tracked, Secrets secrets,
                                        Budget& budget) {
  for (;;) {
    StateSpace space{graph, tracked, secrets, budget};
    const std::optional<DeadEnd> dead_end = find_dead_end(graph, space, secrets, budget);
    if (!dead_end) return std::nullopt;
    const std::vector<int> untracked = space.untracked_on_way_to(dead_end->state);
    if (untracked.empty()) return describe_dead_end(graph, space, *dead_end, secrets);
    for (const int flag : untracked) tracked.add(flag);
  }
}

}  // namespace

std::optional<Fault> find_stranding(const RegionGraph& graph, Secrets secrets, Budget& budget) {
  const std::int64_t limit = budget.limit;
  try {
    budget.limit = budget.steps + (limit - budget.steps) / 4;
    auto fault = search_by_refining(graph, graph.flags().all_hindering(), secrets, budget);
    budget.limit = limit;
    return fault;
  } catch (const OverBudget&) {
    // Where locks fix the order of many switches, tracking the keys makes the states fewer.
    budget.limit = limit;
    return search_by_refining(graph, graph.flags().all<KeyId, SwitchId>(), secrets, budget);
  }
}

}  // namespace delvewick::proof
