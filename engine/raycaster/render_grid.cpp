#include "engine/raycaster/render_grid.h"

#include <cmath>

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
    walk.step(axis);
  }
  return found;
}

}  // namespace delvewick::raycaster
