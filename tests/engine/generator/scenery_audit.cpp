#include "tests/engine/generator/scenery_audit.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/dungeon/shape.h"
#include "engine/dungeon/sight.h"

namespace delvewick::generator {
namespace {

std::string fault_at(std::string_view rule, Cell cell) {
  return fmt::format("{} ({},{})", rule, cell.x, cell.y);
}

bool is_beside_dressing(const Level& level, Cell cell) {
  for (const Cell near : Area{cell.x, cell.y, 1, 1}.grown(1)) {
    if (is_dressed(level, near)) return true;
  }
  return false;
}

void audit_secrets(const Level& level, std::vector<std::string>& faults) {
  const Progress everything = full_progress(level);
  const Paths known{level.maze, arrival(level), [&](EdgeId step) {
                      const bool is_secret = door_in_state<Secret>(level.maze.edge(step)) != nullptr;
                      return is_secret ? std::nullopt : step_with_all_open(level, step, everything);
                    }};
  for (const Cell cell : level.maze.floor_cells()) {
    // The walk never stops on a teleporter that it enters.
    const bool is_known = known.reaches(cell) || level.features.find<Teleporter>(cell) != nullptr;
    if (!is_known && is_beside_dressing(level, cell))
      faults.push_back(fault_at("a secret place shows", cell));
  }
}

void audit_built_edges(const Level& level, std::vector<std::string>& faults) {
  for (const EdgeId edge : level.maze.built_edges()) {
    for (const Cell cell : {edge.cell, edge.cell + edge.side}) {
      if (is_dressed(level, cell + left_of(edge.side)) || is_dressed(level, cell + right_of(edge.side)))
        faults.push_back(fault_at("a door or thin wall ends in the open", cell));
      if (door_in_state<Secret>(level.maze.edge(edge)) != nullptr && is_beside_dressing(level, cell))
        faults.push_back(fault_at("one sees round a secret door", cell));
    }
  }
}

/// A giant that is 3.5 to 8 cells from the edge behind the view's origin.
bool faces_a_giant(const Level& level, const Furnishing& furnishing, const RoomAxis& view, int beyond) {
  return std::ranges::any_of(level.props, [&](const Prop& prop) {
    const int forward = view.forward_of(prop.cell);
    const auto is_this = [&](const FocalPoint& focal) { return focal.prop.kind.type == prop.type; };
    return forward >= 3 && forward <= 7 && forward > beyond && is_dressed(level, prop.cell) &&
           std::ranges::any_of(furnishing.focal_points, is_this) && is_ahead(level, view, prop);
  });
}

}  // namespace

std::vector<std::string> dressing_faults(const Level& level) {
  std::vector<std::string> faults;
  audit_secrets(level, faults);
  audit_built_edges(level, faults);
  const auto expect_wall = [&](Cell cell, std::optional<Direction> side) {
    if (!is_open_air(level, cell) || dressing_at(level, cell) == Dressing::pillar)
      faults.push_back(fault_at("something is inside rock or a pillar", cell));
    if (side && (!is_plain_wall(level.maze.edge({cell, *side})) || lets_sight_through(level, {cell, *side})))
      faults.push_back(fault_at("something hangs on no wall", cell));
  };
  for (const Prop& prop : level.props) expect_wall(prop.cell, prop.side);
  for (const Light& light : level.lights) expect_wall(light.cell, light.side);
  for (const Feature& feature : level.features) {
    if (const auto* writing = std::get_if<Inscription>(&feature.kind))
      expect_wall(feature.cell, writing->side);
  }
  return faults;
}

std::vector<std::string> composition_faults(const Level& level, const Furnishing& furnishing) {
  std::vector<std::string> faults;
  const RoomAxis view = view_on_arrival(level);
  if (!faces_a_giant(level, furnishing, view, 0))
    faults.push_back(fault_at("the arrival faces no giant", view.origin));
  if (level.depth == 1 && !is<Opening>(level.maze.edge({view.origin, view.ahead})))
    faults.push_back(fault_at("the arrival has no free step ahead", view.origin));
  const auto dressed = std::ranges::count_if(cells_in_sight(level, view.origin, farthest_sight),
                                             [&](Cell cell) { return is_dressed(level, cell); });
  if (dressed < 12) faults.push_back(fault_at("the arrival's hall is small", view.origin));

  const auto boss = std::ranges::find(level.monsters, true, &MonsterGroup::boss);
  if (boss == level.monsters.end()) return faults;
  if (level.ceilings.value_or(boss->cell, 0) < 30) faults.push_back(fault_at("the lair is low", boss->cell));
  const auto frames_boss = [&](const RoomAxis& door) {
    const int forward = door.forward_of(boss->cell);
    return door.distance_aside(boss->cell) == 0 && forward >= 3 &&
           faces_a_giant(level, furnishing, door, forward);
  };
  if (std::ranges::none_of(views_from_doors(level), frames_boss))
    faults.push_back(fault_at("no giant is behind the boss", boss->cell));
  return faults;
}

std::vector<RoomAxis> views_from_doors(const Level& level) {
  std::vector<RoomAxis> views;
  for (const EdgeId edge : level.maze.built_edges()) {
    const Edge& door = level.maze.edge(edge);
    if (is_plain_wall(door) || door_in_state<Secret>(door) != nullptr) continue;
    for (const EdgeId step : {edge, level.maze.reversed(edge)}) {
      if (in_a_room(level, step.cell + step.side)) views.push_back({step.cell + step.side, step.side});
    }
  }
  return views;
}

RoomAxis view_on_arrival(const Level& level) { return {arrival(level), longest_view(level, arrival(level))}; }

bool is_ahead(const Level& level, const RoomAxis& view, const Prop& prop) {
  const int forward = view.forward_of(prop.cell);
  return forward > 0 && forward >= 4 * view.distance_aside(prop.cell) &&
         prop.side.value_or(view.ahead) == view.ahead &&
         std::ranges::binary_search(cells_in_sight(level, view.origin, forward + 1), prop.cell);
}

}  // namespace delvewick::generator
