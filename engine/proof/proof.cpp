#include "engine/proof/proof.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string_view>

#include "engine/dungeon/floor_links.h"
#include "engine/proof/blame.h"
#include "engine/proof/diagnosis.h"
#include "engine/proof/puzzle_rooms.h"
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

// Keys and flags are stored separately, so an action on a key's name would not do what it seems to.
std::optional<Fault> check_trigger_names(const Level& level) {
  std::set<std::string_view> keys;
  for (const Feature& feature : level.features) {
    if (const auto* key = std::get_if<Key>(&feature.kind)) keys.insert(key->id.name);
  }
  for (const Trigger& trigger : level.triggers) {
    for (const TriggerAction& action : trigger.actions) {
      if (!keys.contains(action.text) || !action.flag()) continue;
      return Fault{FaultKind::changes_key,
                   fmt::format("the trigger at {} changes '{}', which is a key; give the flag another name",
                               place_name(trigger.cell), action.text),
                   {trigger.cell}};
    }
  }
  return std::nullopt;
}

std::vector<Fault> search_for_faults(const Level& level, proof::Budget& budget) {
  using namespace proof;
  const RegionGraph graph{level, budget};
  const bool has_secrets = std::ranges::any_of(graph.exits(), &Exit::is_secret);
  const Reduction knowing{graph, has_secrets ? Secrets::found : Secrets::as_walls, budget};
  const Reach all =
      find_reach_from_arrival(knowing.equivalent(), Secrets::found, Wanted::goals_and_all_floor, budget);
  if (all.untouched > 0 || all.goals != graph.goals())
    return blame_unreached(knowing.equivalent(), all, budget);

  const auto as_list = [](std::optional<Fault> fault) {
    return fault ? std::vector{*std::move(fault)} : std::vector<Fault>{};
  };
  if (!has_secrets) return as_list(find_stranding(knowing, budget));
  const Reduction plain{graph, Secrets::as_walls, budget};
  const Reach unaided = find_reach_from_arrival(plain.equivalent(), Secrets::as_walls, Wanted::goals, budget);
  if (unaided.goals != graph.goals()) return {blame_secrets(graph, unaided)};
  std::optional<Fault> stranding = find_stranding(plain, budget);
  return as_list(stranding ? std::move(stranding) : find_stranding(knowing, budget));
}

Fault over_budget_fault(const Level& level, int step_budget) {
  const proof::FlagTable flags{level};
  Fault fault{FaultKind::over_budget};
  for (const Feature& feature : level.features) {
    if (is<Key, Switch>(feature.kind) && flags.of(feature) != proof::none)
      fault.cells.push_back(feature.cell);
  }
  for (const std::span<const Trigger> place : level.triggers.by_place())
    fault.cells.push_back(place.front().cell);
  fault.words = fmt::format(
      "the proof gave up at its budget of {} steps: its keys, switches, locks and triggers can be used in "
      "too many orders",
      step_budget);
  return fault;
}

Proof prove_unlinked(const Level& level, int step_budget) {
  if (auto fault = check_stairs(level)) return {{std::move(*fault)}};
  if (auto fault = find_broken_part(level)) return {{std::move(*fault)}};
  const std::optional<Level> wired = proof::with_puzzle_triggers(level);
  proof::Budget budget{.limit = step_budget};
  Proof verdict;
  try {
    verdict.faults = search_for_faults(wired ? *wired : level, budget);
  } catch (const proof::OverBudget&) {
    verdict.faults = {over_budget_fault(level, step_budget)};
  }
  verdict.states = budget.states;
  verdict.steps = budget.steps;
  return verdict;
}

}  // namespace

std::optional<Fault> find_broken_part(const Level& level) {
  std::optional<Fault> fault = check_trigger_names(level);
  return fault ? fault : proof::find_broken_puzzle(level);
}

Proof prove(const Level& level, int step_budget) {
  if (has_links(level)) {
    Level alone = level;
    rewrite_links(alone, [](const Feature&) { return std::nullopt; });
    return prove_unlinked(alone, step_budget);
  }
  return prove_unlinked(level, step_budget);
}

}  // namespace delvewick
