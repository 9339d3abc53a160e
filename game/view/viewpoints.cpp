#include "game/view/viewpoints.h"

#include <algorithm>
#include <cstdlib>

#include "engine/dungeon/paths.h"
#include "engine/dungeon/sight.h"

namespace delvewick::view {
namespace {

Paths walks_from(const Level& level, Cell start) {
  return {level.maze, start, [&](EdgeId step) {
            return is<Wall>(level.maze.edge(step)) ? std::nullopt : std::optional{level.maze.beyond(step)};
          }};
}

// Counts the room's cells in view, the middle of the frame twice, and its focal point: its strongest light.
int merit_of_view(const Level& level, Area room, Viewpoint from, const std::vector<Cell>& in_sight) {
  const Cell ahead = Cell{} + from.facing;
  const auto weight_of = [&](Cell cell) {
    const Cell offset = cell - from.cell;
    const int depth = offset.x * ahead.x + offset.y * ahead.y;
    const int aside = std::abs(offset.x * ahead.y - offset.y * ahead.x);
    if (!room.contains(cell) || depth < 1 || aside > depth) return 0;
    return 3 * aside <= depth ? 2 : 1;
  };
  int merit = 0;
  for (const Cell cell : in_sight) merit += weight_of(cell);
  int focus = 0;
  for (const Light& light : level.lights) {
    if (std::ranges::find(in_sight, light.cell) != in_sight.end())
      focus = std::max(focus, light.radius * weight_of(light.cell));
  }
  // A monster, a door or darkness at arm's length fills the frame.
  const auto is_near = [&](const MonsterGroup& group) {
    return Area{from.cell.x, from.cell.y, 1, 1}.grown(1).contains(group.cell);
  };
  const Edge& before = level.maze.edge({from.cell, from.facing});
  const bool is_blocked = std::ranges::any_of(level.monsters, is_near) || is<Door, Gate>(before) ||
                          level.features.find<Darkness>(from.cell + from.facing) != nullptr;
  for (const Direction side : {left_of(from.facing), right_of(from.facing)}) {
    if (!is_open_air(level, from.cell + side)) merit = merit * 3 / 4;
  }
  return merit * (10 + focus) * std::min(view_length(level, from.cell, from.facing), 5) *
         (is_blocked ? 1 : 3);
}

std::optional<Viewpoint> largest_room_view(const Level& level) {
  // A room that is filled with stacks or tombs is seen only as aisles, so cells beside a wall count little.
  const auto room = std::ranges::max_element(level.rooms, {}, [&](Area area) {
    int space = area.size();
    for (const Cell cell : area) {
      const auto is_wall = [&](Direction side) { return is<Wall>(level.maze.edge({cell, side})); };
      if (level.maze.is_floor(cell) && std::ranges::none_of(directions, is_wall)) space += 20;
    }
    return space;
  });
  if (room == level.rooms.end()) return std::nullopt;
  std::optional<Viewpoint> best;
  int most = -1;
  for (const Cell cell : *room) {
    if (!level.maze.is_floor(cell)) continue;
    const bool is_entrance = std::ranges::any_of(directions, [&](Direction side) {
      return !room->contains(cell + side) && !is<Wall>(level.maze.edge({cell, side}));
    });
    const std::vector<Cell> in_sight = cells_in_sight(level, cell, farthest_sight);
    for (const Direction facing : directions) {
      const int merit = merit_of_view(level, *room, {cell, facing}, in_sight) * (is_entrance ? 3 : 2);
      if (merit <= most) continue;
      most = merit;
      best = {cell, facing};
    }
  }
  return best;
}

std::optional<Viewpoint> longest_corridor_view(const Level& level) {
  std::optional<Viewpoint> best;
  int longest = 0;
  for (const Cell start : level.maze.floor_cells()) {
    for (const Direction way : directions) {
      const int in_view = std::min(view_length(level.maze, start, way), farthest_sight);
      int length = 0;
      for (Cell cell = start; length < in_view && !in_a_room(level, cell);
           cell = level.maze.beyond({cell, way}))
        ++length;
      if (length <= longest || level.features.find<Darkness>(start) != nullptr) continue;
      longest = length;
      best = {start, way};
    }
  }
  return best;
}

}  // namespace

std::optional<Viewpoint> viewpoint_of(const Level& level, Vantage vantage) {
  if (vantage == Vantage::room) return largest_room_view(level);
  if (vantage == Vantage::corridor) return longest_corridor_view(level);
  const Cell start = arrival(level);
  if (vantage == Vantage::arrival) return Viewpoint{start, longest_view(level, start)};
  const auto boss = std::ranges::find_if(level.monsters, &MonsterGroup::boss);
  if (boss == level.monsters.end()) return std::nullopt;
  return approach_to(level, start, boss->cell);
}

const MonsterGroup* nearest_group(const Level& level, Cell from) {
  const Paths walks = walks_from(level, from);
  const auto nearest = std::ranges::min_element(level.monsters, {}, [&](const MonsterGroup& group) {
    return walks.distance_to(group.cell)
        .value_or(level.maze.area().size() + manhattan_distance(from, group.cell));
  });
  return nearest == level.monsters.end() ? nullptr : &*nearest;
}

Viewpoint approach_to(const Level& level, Cell from, Cell goal) {
  const std::vector<EdgeId> steps = walks_from(level, from).steps_to(goal);
  if (steps.empty()) return {goal, longest_view(level, goal)};
  return {steps.back().cell, steps.back().side};
}

}  // namespace delvewick::view
