#include "engine/generator/phases/mazes.h"

#include <array>
#include "engine/generator/maze_passages.h"

namespace delvewick::generator {
namespace {

/// Whether this link would open a 2x2 square, which would look like a room instead of a maze.
bool would_open_a_square(const Draft& draft, EdgeId edge) {
  const auto closes = [&](Direction aside) {
    return draft[edge.cell].links.has(aside) && draft[edge.cell + edge.side].links.has(aside) &&
           draft[edge.cell + aside].links.has(edge.side);
  };
  return closes(left_of(edge.side)) || closes(right_of(edge.side));
}

}  // namespace

void link_maze_passages(Draft& draft, const Area& box, Random& random) {
  const Cell corner{box.x, box.y};
  Grid<bool> visited{box.width, box.height};
  std::vector<Cell> trail{box.centre()};
  visited[trail.back() - corner] = true;
  while (!trail.empty()) {
    const Cell cell = trail.back();
    std::array<Direction, 4> fresh{};
    int count = 0;
    for (const Direction side : directions) {
      if (!visited.value_or(cell + side - corner, true)) fresh[count++] = side;
    }
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const Direction side = fresh[random.below(count)];
    link(draft, {cell, side});
    visited[cell + side - corner] = true;
    trail.push_back(cell + side);
  }
  for (const Cell cell : box) {
    if (draft[cell].links.count() != 1) continue;
    const Direction side = random.pick(directions);
    if (box.contains(cell + side) && !would_open_a_square(draft, {cell, side})) link(draft, {cell, side});
  }
}

std::vector<EdgeId> maze_passages(const Area& box, Random& random) {
  const Area own{0, 0, box.width, box.height};
  Draft draft{.level = {.maze = {own.width, own.height}}, .cell_infos = {own.width, own.height}};
  for (const Cell cell : own) dig(draft, cell, Ground::maze);
  link_maze_passages(draft, own, random);
  std::vector<EdgeId> passages;
  for (const Cell cell : own) {
    for (const Direction side : {Direction::east, Direction::south}) {
      if (draft[cell].links.has(side)) passages.push_back({cell + Cell{box.x, box.y}, side});
    }
  }
  return passages;
}

}  // namespace delvewick::generator
