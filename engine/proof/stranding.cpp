#include "engine/proof/stranding.h"

#include <utility>

#include "engine/proof/blame.h"

#include <algorithm>
#include <memory>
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

/// The states of a graph, and a dead end among them if there is one.
struct Exploration {
  std::unique_ptr<StateSpace> space;
  std::optional<DeadEnd> dead_end;
};

// A dead end that depends on untracked flags may be false, so search again with those flags tracked.
Exploration search_by_refining(const RegionGraph& graph, FlagSet tracked, Secrets secrets, Budget& budget) {
  for (;;) {
    auto space = std::make_unique<StateSpace>(graph, tracked, secrets, budget);
    const std::optional<DeadEnd> dead_end = find_dead_end(graph, *space, secrets, budget);
    const std::vector<int> untracked =
        dead_end ? space->untracked_on_way_to(dead_end->state) : std::vector<int>{};
    if (untracked.empty()) return {std::move(space), dead_end};
    for (const int flag : untracked) tracked.add(flag);
  }
}

Exploration explore_states(const RegionGraph& graph, Secrets secrets, Budget& budget) {
  FlagSet tracked = graph.hindering();
  const FlagTable& table = graph.flags();
  std::vector<int> openers;
  for (int flag = table.hindering_count(); flag < table.size(); ++flag) {
    if (is<KeyId, SwitchId>(table[flag])) openers.push_back(flag);
  }
  const auto search = [&] { return search_by_refining(graph, tracked, secrets, budget); };
  if (openers.empty()) return search();
  if (auto explored = budget.within_share(4, search)) return *std::move(explored);
  // Where locks fix the order of many switches, tracking the keys makes the states fewer.
  for (const int flag : openers) tracked.add(flag);
  return search();
}

struct Explanation {
  std::optional<Fault> fault;
  /// Every state of the whole level was tried, and none had lost a goal.
  bool is_refuted = false;
};

/// `is_complete` says that `goals_lost` recognises every dead end.
Explanation explain(const Reduction& reduction, const GoalsLost& goals_lost, bool is_complete,
                    Budget& budget) {
  using enum Distinction;
  for (const Distinction distinction : {every_flag, last_group_changed, last_group_and_flags_on}) {
    auto search = budget.within_share(3, [&] {
      return find_way_to_dead_end(reduction.whole(), reduction.secrets(), distinction, goals_lost, budget);
    });
    if (!search) continue;
    const bool is_exact = distinction == every_flag;
    if (*search)
      return {blame_dead_end(reduction.whole().level(), **std::move(search), reduction.secrets(),
                             is_exact && is_complete)};
    if (is_exact) return {.is_refuted = true};
  }
  return {};
}

std::optional<Fault> explain_exactly(const Reduction& reduction, const Exploration& explored,
                                     Budget& budget) {
  if (!explored.dead_end) return std::nullopt;
  const RegionGraph& graph = reduction.equivalent();
  const StateSpace& space = *explored.space;
  const auto goals_lost = [&](int region, const FlagSet& flags) -> Goals {
    const int state = space.find(region, flags);
    if (state != none && space.goals_of(state) == graph.goals()) return 0;
    return graph.goals() &
           ~find_reach(graph, region, flags, reduction.secrets(), Wanted::goals, budget).goals;
  };
  Explanation explanation = explain(reduction, goals_lost, true, budget);
  if (explanation.fault) return std::move(explanation.fault);
  // The way through a replaced group may pass a key, and with that key this might not be a dead end.
  const FlagTable& table = graph.flags();
  if (reduction.has_replaced_any() && table.size() > table.hindering_count()) {
    if (explanation.is_refuted) return std::nullopt;
    throw OverBudget{};
  }
  const StateSpace::SearchState& state = space.states()[explored.dead_end->state];
  return blame_dead_end(graph.level(), state.cell, table.progress_of(space.flags_of(state)),
                        explored.dead_end->lost, reduction.secrets());
}

/// A group searched alone, with the goals that each state could reach if all else were open.
struct LoneGroup {
  std::unique_ptr<StateSpace> space;
  std::vector<Goals> goals;
};

LoneGroup search_alone(const RegionGraph& graph, int group, Secrets secrets, Budget& budget) {
  LoneGroup lone{std::make_unique<StateSpace>(graph, graph.flags_of_group(group), secrets, budget, group)};
  const std::vector<StateSpace::SearchState>& states = lone.space->states();
  lone.goals.resize(states.size());
  for (int state = 0; state < std::ssize(states); ++state) {
    Goals goals = graph.regions()[states[state].region].goals;
    for (const Exit& exit : graph.exits_of(states[state].region)) goals |= exit.within_reach;
    lone.space->spread_back(lone.goals, state, goals, StateSpace::Moves::all);
  }
  return lone;
}

/// A dead end that one group makes by itself, whatever the others do.
std::optional<Fault> find_lone_trap(const Reduction& reduction, Budget& budget) {
  const RegionGraph& graph = reduction.equivalent();
  std::vector<LoneGroup> suspects;
  for (const int group : reduction.uncertain_groups()) {
    LoneGroup lone = search_alone(graph, group, reduction.secrets(), budget);
    if (std::ranges::any_of(lone.goals, [&](Goals goals) { return goals != graph.goals(); }))
      suspects.push_back(std::move(lone));
  }
  if (suspects.empty()) return std::nullopt;
  const auto goals_lost = [&](int region, const FlagSet& flags) {
    Goals lost = 0;
    for (const LoneGroup& lone : suspects) {
      if (const int state = lone.space->find(region, flags); state != none)
        lost |= graph.goals() & ~lone.goals[state];
    }
    return lost;
  };
  std::optional<Fault> fault = explain(reduction, goals_lost, false, budget).fault;
  if (!fault) return std::nullopt;

  // Several groups together may make a nearer dead end, so the way is only known to be the shortest once
  // every nearer state has been tried in full.
  const auto all_goals_lost = [&](int region, const FlagSet& flags) -> Goals {
    if (const Goals lost = goals_lost(region, flags); lost != 0) return lost;
    return graph.goals() &
           ~find_reach(graph, region, flags, reduction.secrets(), Wanted::goals, budget).goals;
  };
  auto shortest = budget.within_share(2, [&] {
    return find_way_to_dead_end(reduction.whole(), reduction.secrets(), Distinction::every_flag,
                                all_goals_lost, budget);
  });
  if (!shortest || !*shortest) return fault;
  return blame_dead_end(reduction.whole().level(), **std::move(shortest), reduction.secrets(), true);
}

}  // namespace

std::optional<Fault> find_stranding(const Reduction& reduction, Budget& budget) {
  const Secrets secrets = reduction.secrets();
  const auto explore_exactly = [&] { return explore_states(reduction.equivalent(), secrets, budget); };
  if (reduction.uncertain_groups().empty() || reduction.equivalent().groups_left() < 2)
    return explain_exactly(reduction, explore_exactly(), budget);

  const auto is_safe_apart = [&](int kept) {
    return !explore_states(reduction.cautious(kept), secrets, budget).dead_end;
  };
  if (budget.within_share(2, [&] { return is_safe_apart(none); }).value_or(false)) return std::nullopt;
  if (const auto explored = budget.within_share(2, explore_exactly))
    return explain_exactly(reduction, *explored, budget);
  if (auto fault = find_lone_trap(reduction, budget)) return fault;
  if (std::ranges::any_of(reduction.uncertain_groups(), is_safe_apart)) return std::nullopt;
  throw OverBudget{};
}

}  // namespace delvewick::proof
