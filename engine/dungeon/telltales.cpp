#include "engine/dungeon/telltales.h"

#include "engine/dungeon/progress.h"

namespace delvewick {

std::optional<TrapType> trap_telltale(const Level& level, Cell cell, const Progress& progress,
                                      const Knowledge& knowledge) {
  const auto* trap = level.features.find<Trap>(cell);
  if (trap == nullptr || trap->is_open || !is_armed(*trap, progress) ||
      knowledge.known_traps.contains(cell) || level.features.find<Darkness>(cell) != nullptr)
    return std::nullopt;
  return trap->type;
}

bool has_door_telltale(const Level& level, EdgeId side) {
  return door_in_state<Secret>(level.maze.edge(side)) != nullptr &&
         level.features.find<Darkness>(side.cell) == nullptr;
}

}  // namespace delvewick
