#include "engine/dungeon/hints.h"

#include <algorithm>

namespace delvewick {

bool is_true(const Level& level, const Hint& hint) {
  const Features& features = level.features;
  const Cell cell = hint.target;
  switch (hint.about) {
    case HintSubject::secret_door:
      return std::ranges::any_of(directions, [&](Direction side) {
        return door_in_state<Secret>(level.maze.edge({cell, side})) != nullptr;
      });
    case HintSubject::key:
      return features.find<Key>(cell) != nullptr;
    case HintSubject::lever:
      return features.find<Switch>(cell) != nullptr;
    case HintSubject::trap:
      return features.find<Trap>(cell) != nullptr;
    case HintSubject::treasure:
      return features.find<Chest>(cell) != nullptr || features.find<GoalItem>(cell) != nullptr ||
             std::ranges::find(level.items, cell, &FloorItem::cell) != level.items.end();
    case HintSubject::stairs:
      return features.find<StairsDown>(cell) != nullptr;
  }
  return false;
}

std::vector<Cell> stale_hints(const Level& level) {
  std::vector<Cell> cells;
  for (const Feature& feature : level.features) {
    const auto* inscription = std::get_if<Inscription>(&feature.kind);
    if (inscription && inscription->hint && !is_true(level, *inscription->hint))
      cells.push_back(feature.cell);
  }
  return cells;
}

std::vector<Cell> remove_stale_hints(Level& level) {
  std::vector<Cell> cells = stale_hints(level);
  for (const Cell cell : cells) {
    Inscription& inscription = *level.features.find<Inscription>(cell);
    inscription.hint.reset();
    if (inscription.text.empty()) level.features.remove<Inscription>(cell);
  }
  return cells;
}

}  // namespace delvewick
