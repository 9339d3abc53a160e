#include "game/bots/pathfinder.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/route.h"
#include "engine/dungeon/wiring.h"

namespace delvewick::sim {
namespace {

std::optional<Cell> expected_end(const game::State& state, const game::LevelState& here, EdgeId step) {
  return expected_step(here.level, step, here.progress, here.knowledge, state.cell);
}

int fights_begun(const game::State& state) { return state.run_stats.fights + state.run_stats.routs; }

bool nowhere(Cell) { return false; }

// What an event may do is for the party to find out by going there, so no way is planned on it.
std::optional<Level> without_promises(const Level& level) {
  const auto is_promise = [](const TriggerAction& action) { return action.verb == TriggerVerb::may_set; };
  if (std::ranges::none_of(level.triggers, [&](const Trigger& trigger) {
        return std::ranges::any_of(trigger.actions, is_promise);
      }))
    return std::nullopt;
  std::vector<Trigger> triggers{level.triggers.begin(), level.triggers.end()};
  for (Trigger& trigger : triggers) std::erase_if(trigger.actions, is_promise);
  Level plain = level;
  plain.triggers = Triggers{std::move(triggers)};
  return plain;
}

// It knows what the levers and plates of the explored cells do, as a player who has tried them would.
std::optional<game::Command> first_move_on(const Level& level, const game::State& state,
                                           const CellTest& wanted) {
  const game::LevelState& here = state.here();
  if (std::ranges::none_of(here.level.maze.floor_cells(), wanted)) return std::nullopt;
  Knowledge knowledge = here.knowledge;
  knowledge.last_seen_open.clear();
  for (const bool uses_triggers : {false, true}) {
    const RouteRules rules{[&](EdgeId step, const Progress& progress) {
                             return expected_step(here.level, step, progress, knowledge, state.cell);
                           },
                           [&](Cell cell) { return cell != state.cell && wanted(cell); }, uses_triggers};
    const auto moves = find_moves(level, state.cell, here.progress, rules);
    if (!moves) continue;
    const RouteMove first = moves->front();
    if (!first.is_use) return game::Step{first.edge.side};
    return state.facing == first.edge.side ? game::Command{game::Use{}} : game::Face{first.edge.side};
  }
  return std::nullopt;
}

}  // namespace

std::optional<game::Command> work_out_way(const game::State& state, const CellTest& wanted) {
  const std::optional<Level> plain = without_promises(state.here().level);
  return first_move_on(plain ? *plain : state.here().level, state, wanted);
}

std::optional<game::Command> Pathfinder::work_towards(const game::State& state,
                                                      const CellTest& wanted) const {
  if (state.here().level.triggers.empty()) return std::nullopt;
  return dungeon_ == DungeonKind::adventure ? work_out_way(state, wanted)
                                            : first_move_on(state.here().level, state, wanted);
}

game::Command use_without_lever(const game::State& state) {
  const Triggers& triggers = state.here().level.triggers;
  if (triggers.at(state.cell, state.facing).empty()) return game::Use{};
  return game::Face{right_of(state.facing)};
}

bool may_lead_on(const game::LevelState& here, Cell cell) {
  if (!here.knowledge.has_explored(cell)) return true;
  if (here.level.features.at(cell).empty()) return false;
  const auto* lever = seen_at<Switch>(here, cell);
  const auto* teleporter = seen_at<Teleporter>(here, cell);
  // A switch that a trigger can clear is thrown only when a route needs it, or the two would undo each other.
  const bool is_unthrown = lever != nullptr && here.progress.value_of(lever->id) == 0 &&
                           !flags_of_triggers(here.level).contains(lever->id);
  return has_seen<Key>(here, cell) || is_unthrown ||
         (teleporter != nullptr && !teleporter->link && is_awake(*teleporter, here.progress) &&
          !here.knowledge.used_teleporters.contains(cell));
}

std::optional<game::Command> Pathfinder::follow_route(const game::State& state) const {
  const auto step = std::ranges::find(route_, state.cell, &EdgeId::cell);
  if (depth_ != state.depth || step == route_.end()) return std::nullopt;
  const Cell planned = step + 1 == route_.end() ? goal_ : step[1].cell;
  if (expected_end(state, state.here(), *step) != planned) return std::nullopt;
  return game::Step{step->side};
}

// In a set piece it does not know what a plate does. It risks one when there is no other way, but only a few
// times, since the plate may be what shuts that way.
bool Pathfinder::is_barred_by_plate(const game::State& state, Cell cell, bool crosses_plates) const {
  constexpr int most_crossings = 4;
  const Level& level = state.here().level;
  if (level.triggers.at(cell).empty()) return false;
  if (level.set_pieces.empty()) return true;
  if (look_of(level.triggers.at(cell)).empty()) return false;
  const auto crossed = crossings_.find({state.depth, cell});
  return !crosses_plates || (crossed != crossings_.end() && crossed->second >= most_crossings);
}

bool Pathfinder::plan_route(const game::State& state, const CellTest& wanted, const CellTest& avoided,
                            bool crosses_plates) {
  const game::LevelState& here = state.here();
  std::optional<EdgeId> last_step;
  const Paths paths{here.level.maze, state.cell, [&](EdgeId step) -> std::optional<Cell> {
                      if (last_step) return std::nullopt;
                      const std::optional<Cell> end = expected_end(state, here, step);
                      if (!end || avoided(*end)) return std::nullopt;
                      if (wanted(*end)) {
                        last_step = step;
                      } else if (is_barred_by_plate(state, here.level.maze.beyond(step), crosses_plates)) {
                        return std::nullopt;
                      }
                      return end;
                    }};
  if (!last_step) return false;
  depth_ = state.depth;
  goal_ = *expected_end(state, here, *last_step);
  route_ = paths.steps_to(last_step->cell);
  route_.push_back(*last_step);
  for (const EdgeId step : route_) {
    if (crosses_plates) ++crossings_[{state.depth, step.cell}];
  }
  return true;
}

std::optional<game::Command> Pathfinder::approach(const game::State& state, const CellTest& wanted,
                                                  const CellTest& avoided) {
  if (auto step = follow_route(state); step && wanted(goal_)) return step;
  if (plan_route(state, wanted, avoided, false) || plan_route(state, wanted, nowhere, false))
    return follow_route(state);
  if (state.here().level.set_pieces.empty()) return work_towards(state, wanted);
  return plan_route(state, wanted, nowhere, true) ? follow_route(state) : std::nullopt;
}

std::optional<game::Command> Pathfinder::seek(const game::State& state, const CellTest& wanted,
                                              const CellTest& avoided) {
  const game::LevelState& here = state.here();
  if (auto step = approach(state, wanted, avoided)) return step;
  if (auto step = approach(state, [&](Cell cell) { return may_lead_on(here, cell); }, avoided)) return step;
  // A set piece's levers are worked out only when it has shut the party in.
  if (auto step = here.level.set_pieces.empty() ? std::nullopt : work_towards(state, wanted)) return step;
  return try_walls(state);
}

// A wall may hide a door, and a wall, a lock or a gate may let a walker through from this side.
std::optional<game::Command> Pathfinder::try_walls(const game::State& state) {
  // A group beyond the edge may have turned the last bump into a fight, which leaves the edge still to pass.
  if (last_bump_ && fights_begun(state) != fights_at_last_bump_) bumped_.erase(*last_bump_);
  last_bump_.reset();
  if (searched_.emplace(state.depth, state.cell).second) return game::Search{};
  const game::LevelState& here = state.here();
  const auto is_untried_wall = [&](EdgeId edge) {
    return !is_passable(
               passage(apparent_edge(here.level.maze, edge, here.knowledge), edge.side, here.progress)) &&
           !is_dressed(here.level, here.level.maze.beyond(edge)) && !bumped_.contains({state.depth, edge});
  };
  for (const Direction side : directions) {
    if (!is_untried_wall({state.cell, side})) continue;
    last_bump_ = {state.depth, EdgeId{state.cell, side}};
    fights_at_last_bump_ = fights_begun(state);
    bumped_.insert(*last_bump_);
    return game::Step{side};
  }
  const auto has_untried_wall = [&](Cell cell) {
    return std::ranges::any_of(directions, [&](Direction side) { return is_untried_wall({cell, side}); });
  };
  return approach(state, has_untried_wall, nowhere);
}

}  // namespace delvewick::sim
