#include "engine/dungeon/level.h"

#include <algorithm>

namespace delvewick {

std::optional<Cell> way_up(const Level& level) { return level.features.locate<Entrance, StairsUp>(); }

Cell arrival(const Level& level) {
  if (const auto stairs = way_up(level)) return *stairs;
  for (const Cell cell : level.maze.area()) {
    if (level.maze.is_floor(cell)) return cell;
  }
  return {};
}

std::optional<Cell> goal_of(const Level& level) {
  const auto goal = level.features.locate<GoalItem>();
  return goal ? goal : level.features.locate<StairsDown>();
}

bool down_stairs_hidden(const Level& level) { return level.features.locate<GoalItem>().has_value(); }

bool in_a_room(const Level& level, Cell cell) {
  return std::ranges::any_of(level.rooms, [cell](const Area& room) { return room.contains(cell); });
}

}  // namespace delvewick
