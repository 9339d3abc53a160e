#include "game/view/props/level_shape.h"

#include <algorithm>

namespace delvewick::view {

void LevelShape::reset(const Level& level, const GridWindow& window) {
  level_ = &level;
  window_ = &window;
  for (const Cell place : squares_.area()) squares_[place] = {};
}

void LevelShape::survey(Cell tile, Square& found) const {
  const Cell cell = window_->level_cell(tile);
  const Maze& maze = level_->maze;
  found = {.is_known = true, .is_floor = maze.is_floor(cell), .dressing = dressing_at(*level_, cell)};
  if (!found.is_floor && found.dressing == Dressing::rock) return;
  for (const Direction way : directions) {
    const Cell other = maze.beyond({cell, way});
    if (!found.is_floor || !maze.is_floor(other)) {
      if (is_open_air(*level_, other)) found.open |= way_bit(way);
      continue;
    }
    const EdgeType type = type_of(maze.edge({cell, way}));
    if (type == EdgeType::opening) {
      found.open |= way_bit(way);
    } else if (type != EdgeType::wall && type != EdgeType::secret_door) {
      found.doors |= way_bit(way);
    }
  }
}

bool LevelShape::is_wide(Cell tile) {
  Square& own = square(tile);
  if (own.is_width_known) return own.is_wide;
  own.is_width_known = true;
  own.is_wide = std::ranges::any_of(directions, [&](Direction way) {
    const Direction next = right_of(way);
    return is_open(tile, way) && is_open(tile, next) && is_open(tile + way, next) &&
           is_open(tile + next, way);
  });
  return own.is_wide;
}

bool LevelShape::is_mouth(Cell tile, Direction way) {
  if (!square(tile).is_floor || !is_wide(tile)) return false;
  return has_way(square(tile).doors, way) || (is_open(tile, way) && !is_wide(tile + way));
}

bool LevelShape::is_exit(Cell tile, Direction towards_room) {
  const Direction away = opposite(towards_room);
  const Cell next = tile + towards_room;
  if (!square(tile).is_floor || is_wide(tile)) return false;
  // A passage that turns at once is lit at its corner.
  if (is_mouth(next, away)) return !is_open(tile, away);
  return is_open(tile, towards_room) && !is_wide(next) && is_mouth(next + towards_room, away);
}

bool LevelShape::is_crossing(Cell tile) {
  const Cell across = tile - Cell{1, 1};
  return is_open(tile, Direction::north) && is_open(tile, Direction::west) &&
         is_open(across, Direction::south) && is_open(across, Direction::east) &&
         std::ranges::all_of(raycaster::corners, [&](Cell offset) { return square(tile - offset).is_dry(); });
}

bool LevelShape::has_spot(SpotKind kind, Cell tile, Direction way) {
  const Square& own = square(tile);
  const bool is_wall = !has_way(own.open, way);
  switch (kind) {
    case SpotKind::wall_foot:
      return own.is_dry() && is_wall;
    case SpotKind::corner:
      return own.is_dry() && is_wall && !has_way(own.open, right_of(way));
    case SpotKind::wall:
    case SpotKind::eaves:
      return is_wall;
    case SpotKind::brink:
      return !is_wall && !is_wide(tile) && is_wide(tile + way);
    case SpotKind::frame:
      return !is_wall && (is_mouth(tile + way, left_of(way)) || is_mouth(tile + way, right_of(way)));
    case SpotKind::shore:
      return own.dressing == Dressing::water && (is_wall || square(tile + way).is_dry());
    case SpotKind::bank:
      return own.is_dry() && !is_wall && square(tile + way).is_sunk();
    case SpotKind::exit:
      return is_exit(tile, way);
    default:
      return false;
  }
}

Ways LevelShape::spots(SpotKind kind, Cell tile) {
  const Square& own = square(tile);
  if (!own.is_air()) return 0;
  const auto middle_if = [](bool holds) { return holds ? way_bit(Direction::north) : Ways{0}; };
  switch (kind) {
    case SpotKind::ceiling:
    case SpotKind::air:
      return middle_if(true);
    case SpotKind::crossing:
      return middle_if(is_crossing(tile));
    case SpotKind::water:
      return middle_if(own.dressing == Dressing::water);
    case SpotKind::lava:
      return middle_if(own.dressing == Dressing::lava);
    case SpotKind::chasm:
      return middle_if(own.dressing == Dressing::chasm);
    default:
      break;
  }
  Ways ways = 0;
  for (const Direction way : directions) {
    if (has_spot(kind, tile, way)) ways |= way_bit(way);
  }
  return ways;
}

}  // namespace delvewick::view
