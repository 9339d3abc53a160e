#include "engine/raycaster/render_grid.h"

#include <cmath>

#include <glm/common.hpp>
#include "engine/raycaster/ceilings.h"
#include "engine/raycaster/grid_walk.h"

namespace delvewick::raycaster {
namespace {

// `off_middle` is how far along the side the light crosses it.
float share_let_through(const Side& side, float off_middle) {
  if (!side.wall) return 1;
  if (off_middle >= side.arch.half_width) return 0;
  return side.leaf.solid ? side.leaf.turn + side.leaf.lift : 1;
}

}  // namespace

Cell cell_at(Vec2 place) {
  return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

Clearance clearance(const RenderGrid& grid, Vec2 from, Vec2 to) {
  Clearance found;
  GridWalk walk{from, to - from};
  while (grid.tiles.contains(walk.cell())) {
    const Vec2 exits = walk.exits();
    const int axis = exits.x < exits.y ? 0 : 1;
    if (exits[axis] >= 1) break;
    const Vec2 off_middle = walk.at(exits[axis]) - middle_of(walk.cell());
    found.light *=
        share_let_through(grid.tiles[walk.cell()].side(walk.heading(axis)), std::abs(off_middle[1 - axis]));
    if (found.light == 0) return {0, exits[axis]};
    const bool was_in_rock = grid.tiles[walk.cell()].rock;
    walk.step(axis);
    if (!was_in_rock && grid.tiles.contains(walk.cell()) && grid.tiles[walk.cell()].rock)
      return {0, exits[axis], true};
  }
  return found;
}

float ceiling_at(const RenderGrid& grid, Vec2 place) {
  const Cell cell = cell_at(glm::clamp(place, 0.0F, grid_side - 0.5F));
  return ceiling_point(grid.tiles[cell].ceiling_heights, place - corner_of(cell)).height;
}

void RenderGrid::add(Outline outline, std::span<const Vec2> its_points) {
  outline.first_point = static_cast<int>(points.size());
  outline.point_count = static_cast<int>(its_points.size());
  points.insert(points.end(), its_points.begin(), its_points.end());
  outlines.push_back(outline);
}

}  // namespace delvewick::raycaster
