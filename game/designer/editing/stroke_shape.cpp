#include "game/designer/editing/stroke_shape.h"

#include <algorithm>
#include <array>

namespace delvewick::designer {
namespace {

/// Every cell under a stroke, with no diagonal gaps, however fast the pointer went.
std::vector<Cell> cells_along(std::span<const Spot> path) {
  std::vector<Cell> cells{path.front().cell};
  for (const Spot& spot : path) {
    while (cells.back() != spot.cell) {
      const Cell left = spot.cell - cells.back();
      const bool across = std::abs(left.x) >= std::abs(left.y);
      cells.push_back(cells.back() + (across ? Cell{left.x > 0 ? 1 : -1, 0} : Cell{0, left.y > 0 ? 1 : -1}));
    }
  }
  return cells;
}

std::vector<Cell> cells_of_line(Cell from, Cell to) {
  const bool is_wide = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
  return cells_along(
      std::array<Spot, 3>{{{from}, {is_wide ? Cell{to.x, from.y} : Cell{from.x, to.y}}, {to}}});
}

std::vector<Cell> cells_of_fill(const Level& level, Cell start) {
  const Maze& maze = level.maze;
  std::vector<Cell> cells{start};
  if (!maze.area().contains(start)) return cells;
  Grid<std::size_t> rooms{maze.width(), maze.height()};
  for (std::size_t number = 0; const Area& room : level.rooms) {
    ++number;
    for (const Cell cell : room) rooms[cell] = number;
  }
  const auto joins = [&](EdgeId step, Cell next) {
    if (maze.is_floor(start)) return rooms[next] == rooms[start] && is<Opening>(maze.edge(step));
    return !maze.is_floor(next) && dressing_at(level, next) == dressing_at(level, start);
  };
  Grid<bool> reached{maze.width(), maze.height()};
  reached[start] = true;
  for (std::size_t done = 0; done < cells.size(); ++done) {
    for (const Direction way : directions) {
      const EdgeId step{cells[done], way};
      const Cell next = maze.beyond(step);
      if (reached.value_or(next, true) || !joins(step, next)) continue;
      reached[next] = true;
      cells.push_back(next);
    }
  }
  return cells;
}

}  // namespace

std::vector<Cell> cells_of_stroke(const Level& level, std::span<const Spot> path, StrokeShape shape) {
  if (shape == StrokeShape::free) return cells_along(path);
  if (shape == StrokeShape::line) return cells_of_line(path.front().cell, path.back().cell);
  if (shape == StrokeShape::fill) return cells_of_fill(level, path.back().cell);
  std::vector<Cell> cells;
  for (const Cell cell : area_between(path.front().cell, path.back().cell)) cells.push_back(cell);
  return cells;
}

std::vector<EdgeId> edges_of_stroke(const Level& level, Spot first, Spot last, StrokeShape shape) {
  std::vector<EdgeId> edges;
  if (!is_solid(shape)) {
    // It stays on the line where the stroke began, even if the pointer strays.
    const Cell end =
        runs_east_west(first.side) ? Cell{first.cell.x, last.cell.y} : Cell{last.cell.x, first.cell.y};
    for (const Cell cell : area_between(first.cell, end)) edges.push_back({cell, first.side});
    return edges;
  }
  std::vector<Cell> cells = cells_of_stroke(level, std::array{first, last}, shape);
  std::ranges::sort(cells);
  for (const Cell cell : cells) {
    for (const Direction side : directions) {
      if (!std::ranges::binary_search(cells, level.maze.beyond({cell, side}))) edges.push_back({cell, side});
    }
  }
  return edges;
}

EdgeId doorway_near(const Level& level, Spot spot) {
  for (const int turn : {0, 1, 3, 2}) {
    const EdgeId id{spot.cell, turned(spot.side, turn)};
    if (level.maze.joins_floors(id)) return id;
    if (spot.at_side) break;
  }
  return spot.edge();
}

}  // namespace delvewick::designer
