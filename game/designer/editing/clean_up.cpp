#include "game/designer/editing/clean_up.h"

#include <algorithm>

#include "engine/dungeon/hints.h"
#include "engine/dungeon/painted_districts.h"
#include "game/designer/editing/things.h"

namespace delvewick::designer {
namespace {

/// Moves a wall-mounted thing to another wall if its own is gone. Returns false if the cell has none.
bool move_to_another_wall(const Level& level, const Level& before, Cell cell, Direction& side) {
  if (!has_wall(before, {cell, side})) return true;
  const std::optional<Direction> wall = nearest_wall(level, {cell, side});
  side = wall.value_or(side);
  return wall.has_value();
}

/// The hint, pointed at the subject of the same kind that is now nearest to the old one.
std::optional<Hint> redirected(const Level& level, const Level& before, const Hint& hint) {
  std::vector<Cell> targets = level.maze.floor_cells();
  std::erase_if(targets, [&](Cell cell) {
    return !is_true(level, {hint.about, cell}) ||
           (before.maze.is_floor(cell) && is_true(before, {hint.about, cell}));
  });
  if (targets.empty()) return std::nullopt;
  return Hint{hint.about, std::ranges::min(targets, {}, [&](Cell cell) {
                return std::abs(cell.x - hint.target.x) + std::abs(cell.y - hint.target.y);
              })};
}

/// Returns false if the inscription is left empty.
bool repair_hint(const Level& level, const Level& before, Inscription& inscription) {
  if (!inscription.hint) return true;
  const Hint hint = *inscription.hint;
  // Leave a hint that was already false for the designer to fix, unless its target is gone, which could not
  // be saved.
  const bool was_true = before.maze.is_floor(hint.target) && is_true(before, hint);
  if (level.maze.is_floor(hint.target) && (!was_true || is_true(level, hint))) return true;
  inscription.hint = was_true ? redirected(level, before, hint) : std::nullopt;
  return inscription.hint || !inscription.text.empty();
}

bool shows(const Level& level, const Conditional& conditional) {
  return match(
      conditional.thing, [&](const Prop& prop) { return std::ranges::count(level.props, prop) > 0; },
      [&](const Light& light) { return std::ranges::count(level.lights, light) > 0; },
      [&](const Feature& feature) {
        return std::ranges::count(level.features.at(feature.cell), feature) > 0;
      },
      [](const auto&) { return false; });
}

/// Its ground is gone, or the designer has taken off the thing that it would only put back.
bool is_orphaned(const Level& level, const Level& before, const Conditional& conditional) {
  const Cell cell = conditional.cell();
  if (is<Redressing>(conditional.thing)) return !is_dressed(level, cell);
  const bool has_ground =
      is<Prop, Light>(conditional.thing) ? is_open_air(level, cell) : level.maze.is_floor(cell);
  // One that this edit has made conditional has left the level's own lists on purpose.
  const bool is_new = std::ranges::count(before.conditionals, conditional.thing, &Conditional::thing) == 0;
  return !has_ground || (!is_new && shows(before, conditional) && !shows(level, conditional));
}

bool has_floor(const Maze& maze, const Area& room) {
  for (const Cell cell : room) {
    if (maze.is_floor(cell)) return true;
  }
  return false;
}

bool is_all_floor(const Maze& maze, const Area& room) {
  for (const Cell cell : room) {
    if (!maze.is_floor(cell)) return false;
  }
  return true;
}

/// A stalker that has been moved out of its den takes the den along, as far as the level allows.
void refit_den(const Maze& maze, Cell stalker, Den& den) {
  Area& area = den.area;
  if (!area.contains(stalker)) {
    area.x = std::max(stalker.x - area.width / 2, 0);
    area.y = std::max(stalker.y - area.height / 2, 0);
  }
  area.width = std::min(area.width, maze.width() - area.x);
  area.height = std::min(area.height, maze.height() - area.y);
  const auto is_in_den = [&](Cell cell) { return area.contains(cell) && maze.is_floor(cell); };
  if (!is_in_den(den.post)) den.post = stalker;
  if (den.mark && !is_in_den(*den.mark)) den.mark.reset();
}

}  // namespace

void clean_up_after_edit(Level& level, const Level& before) {
  tidy_dressing(level);
  tidy_districts(level);
  const Maze& maze = level.maze;
  const auto in_rock = [&](const auto& thing) { return !maze.is_floor(thing.cell); };
  const auto sweep_scenery = [&](auto& things) {
    auto unswept = std::exchange(things, {});
    for (auto& thing : unswept) {
      if (is_open_air(level, thing.cell) &&
          (!thing.side || move_to_another_wall(level, before, thing.cell, *thing.side)))
        things.push_back(std::move(thing));
    }
  };
  std::erase_if(level.monsters, in_rock);
  for (MonsterGroup& group : level.monsters) {
    if (group.den) refit_den(maze, group.cell, *group.den);
  }
  std::erase_if(level.items, in_rock);
  level.triggers.remove_if(in_rock);
  sweep_scenery(level.props);
  sweep_scenery(level.lights);
  std::erase_if(level.rooms, [&](const Area& room) { return !has_floor(maze, room); });
  std::erase_if(level.puzzles, [&](const Puzzle& puzzle) { return !is_all_floor(maze, puzzle.area); });
  revise_features(level, [&](Feature& feature) {
    if (in_rock(feature)) return false;
    if (auto* teleporter = std::get_if<Teleporter>(&feature.kind)) {
      // Its file has no `to` beside a link.
      if (teleporter->link) teleporter->to = {};
      return teleporter->link || maze.is_floor(teleporter->to);
    }
    auto* inscription = std::get_if<Inscription>(&feature.kind);
    return inscription == nullptr || move_to_another_wall(level, before, feature.cell, inscription->side);
  });
  std::erase_if(level.conditionals,
                [&](const Conditional& some) { return is_orphaned(level, before, some); });
  // Fix hints last, once it is known which of their subjects remain.
  revise_features(level, [&](Feature& feature) {
    auto* inscription = std::get_if<Inscription>(&feature.kind);
    return inscription == nullptr || repair_hint(level, before, *inscription);
  });
}

}  // namespace delvewick::designer
