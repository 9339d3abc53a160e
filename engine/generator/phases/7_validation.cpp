// Phase 7: the figures that every level must meet, and the proof. It checks the level itself and not the
// draft's notes, so a bug in an earlier phase only costs a try and never reaches a player.
#include <algorithm>

#include "engine/dungeon/shape.h"
#include "engine/generator/phases/phases.h"
#include "engine/proof/proof.h"

namespace delvewick::generator {
namespace {

/// Finds an open 2x2 square outside the rooms, and returns its north-west cell.
std::optional<Cell> wide_corridor(const Level& level) {
  const Maze& maze = level.maze;
  Grid<bool> is_in_room{maze.width(), maze.height()};
  for (const Area& room : level.rooms) {
    for (const Cell cell : room) {
      if (is_in_room.contains(cell)) is_in_room[cell] = true;
    }
  }
  // An opening always has floor on both sides. Counting them avoids branches that are hard to predict.
  const auto opening = [&](Cell cell, Direction side) {
    return static_cast<int>(is<Opening>(maze.edge({cell, side})));
  };
  for (const Cell cell : Area{0, 0, maze.width() - 1, maze.height() - 1}) {
    const Cell across = cell + Cell{1, 1};
    const int openings = opening(cell, Direction::east) + opening(cell, Direction::south) +
                         opening(across, Direction::north) + opening(across, Direction::west);
    if (openings * static_cast<int>(!is_in_room[cell]) == 4) return cell;
  }
  return std::nullopt;
}

Verdict validate_layout(const Level& level) {
  for (const Area& room : level.rooms) {
    const int doors = count_doors(level.maze, room);
    if (doors < 1 || doors > most_room_doors) {
      return Rejection{"closets", fmt::format("the room at {},{} has {} doors", room.x, room.y, doors)};
    }
  }
  if (const auto cell = wide_corridor(level)) {
    return Rejection{"winding", fmt::format("the corridor at {},{} is two cells wide", cell->x, cell->y)};
  }
  if (count_loops(level, 1) < 1) return Rejection{"loops", "there is no loop"};
  return std::nullopt;
}

Verdict validate_character(const Level& level) {
  if (const auto steps = walk_between_stairs(level, level.maze.width() - 1)) {
    return Rejection{"secret_doors", fmt::format("shortcuts bring the stairs within {} steps", *steps)};
  }
  if (level.depth < first_locked_depth) return std::nullopt;
  const auto is_secret = [](const Edge& edge) { return door_in_state<Secret>(edge) != nullptr; };
  if (std::ranges::none_of(level.maze.edge_palette(), is_secret))
    return Rejection{"closets", "there is no secret door"};
  if (!is_gated(level)) return Rejection{"locks", "the goal needs no key or switch"};
  return std::nullopt;
}

}  // namespace

Verdict validate_proof(const Level& level) {
  const Proof proof = prove(level);
  if (proof.holds()) return std::nullopt;
  return Rejection{"locks", proof.faults.front().words};
}

Verdict validate_level(const Level& level) {
  if (Verdict rejection = validate_layout(level)) return rejection;
  if (Verdict rejection = validate_character(level)) return rejection;
  return validate_proof(level);
}

Verdict validate(Draft& draft, const LevelSpec& spec, Random&) {
  if (draft.floor < spec.least_floor() || draft.floor > spec.most_floor()) {
    return Rejection{"floor_share", fmt::format("{} cells are floor, not {} to {}", draft.floor,
                                                spec.least_floor(), spec.most_floor())};
  }
  return validate_level(draft.level);
}

}  // namespace delvewick::generator
