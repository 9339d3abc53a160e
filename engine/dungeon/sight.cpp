#include "engine/dungeon/sight.h"

#include <algorithm>
#include <cstdlib>

namespace delvewick {
namespace {

// Radius 1 takes in the diagonals, and larger circles come out round.
bool within_radius(Cell offset, int radius) {
  return offset.x * offset.x + offset.y * offset.y <= radius * (radius + 1);
}

// An exact fraction, so that sight is the same on every system.
struct Slope {
  int rise;
  int run;
  bool operator<(Slope other) const { return rise * other.run < other.rise * run; }
};

// Sight is worked out over a Level, or over a Maze alone.
// NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is never given a temporary.
const Maze& maze_of(const Maze& maze) { return maze; }
const Maze& maze_of(const Level& level) { return level.maze; }
bool is_clear(const Maze& maze, EdgeId id) { return lets_sight_through(maze.edge(id)); }
bool is_clear(const Level& level, EdgeId id) { return lets_sight_through(level, id); }
bool hides_what_is_behind(const Maze& /*maze*/, Cell /*cell*/) { return false; }
bool hides_what_is_behind(const Level& level, Cell cell) {
  return dressing_at(level, cell) == Dressing::pillar;
}

// Follows a beam through one quarter of the plane. Each edge that it crosses narrows it to the
// part that fits between the edge's ends, which lie at odd multiples of half a cell.
template <class Place>
struct Quadrant {
  const Place& place;
  Cell origin;
  Direction across;
  Direction along;
  int radius;
  /// Indexed by offset from the origin, plus `radius`.
  Grid<bool>& reached;

  void follow(int x, int y, Slope low, Slope high) const {
    const Cell offset{x * offset_of(across).x, y * offset_of(along).y};
    if (!(low < high) || !within_radius(offset, radius)) return;
    reached[offset + Cell{radius, radius}] = true;
    const Cell cell = maze_of(place).wrapped(origin + offset);
    const Slope far_corner{2 * y + 1, 2 * x + 1};
    if (low < far_corner && is_clear(place, {cell, across})) {
      follow(x + 1, y, low, std::min(high, far_corner));
    }
    if (far_corner < high && is_clear(place, {cell, along})) {
      follow(x, y + 1, std::max(low, far_corner), high);
    }
  }
};

// Returns offsets instead of cells, because in a wrapping maze a cell's coordinates do not give its distance.
template <class Place>
std::vector<Cell> offsets_in_sight(const Place& place, Cell from, int radius) {
  Grid<bool> reached{2 * radius + 1, 2 * radius + 1};
  for (const Direction across : {Direction::east, Direction::west}) {
    for (const Direction along : {Direction::north, Direction::south}) {
      Quadrant<Place>{place, from, across, along, radius, reached}.follow(0, 0, {0, 1}, {1, 0});
    }
  }
  std::vector<Cell> offsets;
  for (const Cell spot : reached.area()) {
    if (reached[spot]) offsets.push_back(spot - Cell{radius, radius});
  }
  return offsets;
}

void sort_without_repeats(std::vector<Cell>& cells) {
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
}

bool may_reach(const Maze& maze, const Light& light, Cell cell) {
  Cell gap{std::abs(cell.x - light.cell.x), std::abs(cell.y - light.cell.y)};
  if (maze.wraps()) gap = {std::min(gap.x, maze.width() - gap.x), std::min(gap.y, maze.height() - gap.y)};
  return within_radius(gap, light.radius);
}

template <class Place>
std::vector<Cell> cells_seen(const Place& place, Cell from, int radius) {
  std::vector<Cell> cells = offsets_in_sight(place, from, radius);
  for (Cell& cell : cells) cell = maze_of(place).wrapped(from + cell);
  sort_without_repeats(cells);
  return cells;
}

template <class Place>
int cells_ahead(const Place& place, Cell from, Direction facing) {
  const Maze& maze = maze_of(place);
  // Limit the length, because a corridor that wraps would never end.
  const int longest = std::max(maze.width(), maze.height());
  int length = 0;
  for (EdgeId ahead{from, facing}; length < longest && is_clear(place, ahead); ++length) {
    ahead.cell = maze.beyond(ahead);
    if (hides_what_is_behind(place, ahead.cell)) break;
  }
  return length;
}

}  // namespace

std::vector<Cell> cells_in_sight(const Level& level, Cell from, int radius) {
  return cells_seen(level, from, radius);
}

std::vector<Cell> cells_in_sight(const Maze& maze, Cell from, int radius) {
  return cells_seen(maze, from, radius);
}

std::vector<Cell> visible_cells(const Level& level, Cell from, int light_radius) {
  if (level.features.find<Darkness>(from)) return {from};

  std::vector<Cell> visible;
  std::vector<Cell> unlit;
  const int range = level.lights.empty() ? light_radius : std::max(light_radius, farthest_sight);
  for (const Cell offset : offsets_in_sight(level, from, range)) {
    const Cell cell = level.maze.wrapped(from + offset);
    if (level.features.find<Darkness>(cell)) continue;
    (within_radius(offset, light_radius) ? visible : unlit).push_back(cell);
  }
  for (const Light& light : level.lights) {
    if (std::ranges::none_of(unlit, [&](Cell cell) { return may_reach(level.maze, light, cell); })) continue;
    const std::vector<Cell> lit = cells_in_sight(level, light.cell, light.radius);
    // What one light shows need not be tried against the rest.
    const auto shown =
        std::ranges::partition(unlit, [&](Cell cell) { return !std::ranges::binary_search(lit, cell); });
    visible.insert(visible.end(), shown.begin(), shown.end());
    unlit.erase(shown.begin(), shown.end());
  }
  sort_without_repeats(visible);
  return visible;
}

int view_length(const Level& level, Cell from, Direction facing) { return cells_ahead(level, from, facing); }

int view_length(const Maze& maze, Cell from, Direction facing) { return cells_ahead(maze, from, facing); }

Direction longest_view(const Level& level, Cell from) {
  return std::ranges::max(directions, {}, [&](Direction facing) { return view_length(level, from, facing); });
}

Direction longest_view(const Maze& maze, Cell from) {
  return std::ranges::max(directions, {}, [&](Direction facing) { return view_length(maze, from, facing); });
}

}  // namespace delvewick
