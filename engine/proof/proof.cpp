#include "engine/proof/proof.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/proof/blame.h"
#include "engine/proof/diagnosis.h"
#include "engine/proof/stranding.h"

namespace delvewick {
namespace {

std::optional<Fault> check_stairs(const Level& level) {
  const auto up = way_up(level);
  const auto down = level.features.locate<StairsDown>();
  if (!up) return Fault{FaultKind::missing_stairs, "there is no entrance and there are no up stairs"};
  if (!goal_of(level)) return Fault{FaultKind::missing_stairs, "there are no down stairs"};
  if (!down) return std::nullopt;
  const bool too_close =
      up == down || std::ranges::any_of(directions, [&](Direction side) {
        return level.maze.beyond({*up, side}) == down && is<Opening>(level.maze.edge({*up, side}));
      });
  if (!too_close) return std::nullopt;
  return Fault{FaultKind::crowded_stairs,
               fmt::format("the down stairs at {} stand {} the way up at {}", place_name(*down),
                           up == down ? "on" : "beside", place_name(*up)),
               {*down, *up}};
}

std::vector<Fault> search_for_faults(const Level& level, proof::Budget& budget) {
  using namespace proof;
  const RegionGraph graph{level, budget};
  const int start = graph.region_at(arrival(level));
  const FlagSet nothing{graph.flags().size()};

  const Reach knowing =
      find_reach(graph, start, nothing, Secrets::found, Wanted::goals_and_all_floor, budget);
  if (knowing.untouched > 0 || knowing.goals != graph.goals()) return blame_unreached(graph, knowing, budget);
  const bool has_secrets = std::ranges::any_of(graph.exits(), &Exit::is_secret);
  if (has_secrets) {
    const Reach plain = find_reach(graph, start, nothing, Secrets::as_walls, Wanted::goals, budget);
    if (plain.goals != graph.goals()) return {blame_secrets(graph, plain)};
  }
  std::optional<Fault> stranding = find_stranding(graph, Secrets::as_walls, budget);
  if (!stranding && has_secrets) stranding = find_stranding(graph, Secrets::found, budget);
  return stranding ? std::vector{*std::move(stranding)} : std::vector<Fault>{};
}

Fault over_budget_fault(const Level& level, int step_budget) {
  const proof::FlagTable flags{level};
  Fault fault{FaultKind::over_budget};
  for (const Feature& feature : level.features) {
    if (is<Key, Switch>(feature.kind) && flags.of(feature) != proof::none)
      fault.cells.push_back(feature.cell);
  }
  fault.words = fmt::format(
      "the proof gave up at its budget of {} steps: its keys, switches and locks can be used in too many "
      "orders",
      step_budget);
  return fault;
}

}  // namespace

Proof prove(const Level& level, int step_budget) {
  if (auto fault = check_stairs(level)) return {{std::move(*fault)}};
  proof::Budget budget{.limit = step_budget};
  Proof verdict;
  try {
    verdict.faults = search_for_faults(level, budget);
  } catch (const proof::OverBudget&) {
    verdict.faults = {over_budget_fault(level, step_budget)};
  }
  verdict.states = budget.states;
  verdict.steps = budget.steps;
  return verdict;
}

}  // namespace delvewick
