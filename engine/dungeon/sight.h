#pragma once

#include <vector>

#include "engine/dungeon/level.h"

// The only test of whether an edge can be seen through. Sight is the same in both directions.
namespace delvewick {

constexpr bool lets_sight_through(EdgeType type) {
  return type != EdgeType::wall && type != EdgeType::closed_door && type != EdgeType::locked_door &&
         type != EdgeType::secret_door;
}

inline bool lets_sight_through(const Edge& edge) {
  return is<Opening>(edge) || lets_sight_through(type_of(edge));
}

/// Also true between a dressed cell and any other open air, where the maze itself has a wall.
inline bool lets_sight_through(const Level& level, EdgeId id) {
  if (lets_sight_through(level.maze.edge(id))) return true;
  if (level.dressing.width() == 0) return false;
  const Cell other = level.maze.beyond(id);
  return is_dressed(level, id.cell) ? is_open_air(level, other)
                                    : is_dressed(level, other) && level.maze.is_floor(id.cell);
}

/// The cells within `radius` that are at least partly visible from the middle of `from`, in reading order.
/// They include dressed cells.
std::vector<Cell> cells_in_sight(const Level& level, Cell from, int radius);

/// The same over floor alone, as though every dressed cell were rock.
std::vector<Cell> cells_in_sight(const Maze& maze, Cell from, int radius);

/// How far the party can make out a cell that is lit by something else.
inline constexpr int farthest_sight = 9;

/// The cells that a party sees by its own light and the level's lights, in reading order. A dark cell is
/// visible only from inside it, and nothing else is visible from there.
std::vector<Cell> visible_cells(const Level& level, Cell from, int light_radius);

/// How many cells lie open to view straight ahead, up to any pillar.
int view_length(const Level& level, Cell from, Direction facing);
Direction longest_view(const Level& level, Cell from);

// The same over floor alone.
int view_length(const Maze& maze, Cell from, Direction facing);
Direction longest_view(const Maze& maze, Cell from);

}  // namespace delvewick
