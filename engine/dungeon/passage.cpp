#include "engine/dungeon/passage.h"

namespace delvewick {
namespace {

Passage door_passage(const Door& door, Direction travel, const Progress& progress) {
  if (door.one_way && door.one_way != travel) {
    return is<Secret>(door.state) ? Passage::solid : Passage::wrong_way;
  }
  return match(
      door.state, [](Open) { return Passage::clear; }, [](Broken) { return Passage::clear; },
      [](Archway) { return Passage::clear; }, [](Closed) { return Passage::shut; },
      [](Secret) { return Passage::hidden; },
      [&](const Locked& lock) {
        return lock.free_way == travel || progress.keys.contains(lock.key) ? Passage::shut : Passage::locked;
      });
}

}  // namespace

Passage passage(const Edge& edge, Direction travel, const Progress& progress) {
  return match(
      edge, [](Opening) { return Passage::clear; },
      [&](const Wall& wall) { return wall.one_way == travel ? Passage::clear : Passage::solid; },
      [&](const Door& door) { return door_passage(door, travel, progress); },
      [&](const Gate& gate) {
        return gate.free_way == travel || is_raised(gate, progress) ? Passage::clear : Passage::barred;
      });
}

Cell landing(const Level& level, Cell cell, const Progress& progress) {
  const auto* teleporter = level.features.find<Teleporter>(cell);
  return teleporter && is_awake(*teleporter, progress) ? teleporter->to : cell;
}

std::optional<Cell> step_leads_to(const Level& level, EdgeId step, const Progress& progress,
                                  Secrets secrets) {
  if (!is_passable(passage(level.maze, step, progress), secrets)) return std::nullopt;
  return landing(level, level.maze.beyond(step), progress);
}

}  // namespace delvewick
