#include "game/view/viewpoints.h"

#include <algorithm>

#include "engine/dungeon/paths.h"
#include "engine/dungeon/sight.h"

namespace delvewick::view {
namespace {

Paths walks_from(const Level& level, Cell start) {
  return {level.maze, start, [&](EdgeId step) {
            return is<Wall>(level.maze.edge(step)) ? std::nullopt : std::optional{level.maze.beyond(step)};
          }};
}

std::optional<Viewpoint> largest_room_view(const Level& level) {
  const auto room = std::ranges::max_element(level.rooms, {}, &Area::size);
  if (room == level.rooms.end()) return std::nullopt;
  const Paths walks = walks_from(level, arrival(level));
  const auto first = std::ranges::find_if(walks.reached(), [&](Cell cell) { return room->contains(cell); });
  if (first != walks.reached().end() && *first != arrival(level))
    return Viewpoint{*first, walks.steps_to(*first).back().side};
  for (const Cell cell : *room) {
    if (level.maze.is_floor(cell)) return Viewpoint{cell, longest_view(level, cell)};
  }
  return std::nullopt;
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
