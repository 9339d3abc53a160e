#include "engine/dungeon/level.h"

#include <algorithm>
#include <utility>

#include "engine/dungeon/floor_links.h"

namespace delvewick {
namespace {

template <class... Kinds>
std::optional<Cell> main_staircase(const Level& level) {
  for (const Feature& feature : level.features) {
    if (is<Kinds...>(feature.kind) && link_of(feature.kind) == nullptr) return feature.cell;
  }
  return level.features.locate<Kinds...>();
}

}  // namespace

std::optional<Cell> way_up(const Level& level) { return main_staircase<Entrance, StairsUp>(level); }
std::optional<Cell> way_down(const Level& level) { return main_staircase<StairsDown>(level); }

Cell arrival(const Level& level) {
  if (const auto stairs = way_up(level)) return *stairs;
  for (const Cell cell : level.maze.area()) {
    if (level.maze.is_floor(cell)) return cell;
  }
  return {};
}

std::optional<Cell> goal_of(const Level& level) {
  const auto goal = level.features.locate<GoalItem>();
  return goal ? goal : way_down(level);
}

bool down_stairs_hidden(const Level& level) { return level.features.locate<GoalItem>().has_value(); }

bool in_a_room(const Level& level, Cell cell) {
  return std::ranges::any_of(level.rooms, [cell](const Area& room) { return room.contains(cell); });
}

void set_dressing(Level& level, Cell cell, Dressing dressing) {
  if (!level.maze.area().contains(cell) || level.dressing.value_or(cell, Dressing::rock) == dressing) return;
  if (level.dressing.width() == 0) level.dressing = {level.maze.width(), level.maze.height()};
  level.dressing[cell] = dressing;
}

void set_ceiling(Level& level, Cell cell, int tenths) {
  if (!level.maze.area().contains(cell) || level.ceilings.value_or(cell, 0) == tenths) return;
  if (level.ceilings.width() == 0) level.ceilings = {level.maze.width(), level.maze.height()};
  level.ceilings[cell] = static_cast<std::uint8_t>(tenths);
}

void tidy_dressing(Level& level) {
  const Grid<Dressing> dressing = std::exchange(level.dressing, {});
  const Grid<std::uint8_t> ceilings = std::exchange(level.ceilings, {});
  for (const Cell cell : dressing.area()) {
    if (!level.maze.is_floor(cell)) set_dressing(level, cell, dressing[cell]);
  }
  for (const Cell cell : ceilings.area()) {
    if (is_open_air(level, cell)) set_ceiling(level, cell, ceilings[cell]);
  }
}

}  // namespace delvewick
