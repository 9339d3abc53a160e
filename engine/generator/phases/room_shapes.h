#pragma once

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// Which cells of a room are floor after erosion, bevels and pillars. The floor is connected, has no dead
/// ends, and touches all four sides. The cells of `aisle`, which may be empty, all stay floor.
Grid<bool> shape_room(int width, int height, const Area& aisle, const Preset& preset, Random& random);

/// A hall's room, seen from its front wall.
struct HallShape {
  int breadth = 0;
  int depth = 0;
  /// A bay is the part of the basin that is cut from the room. It starts at the row `shore`, and reaches
  /// `half_bay` cells to each side of the axis.
  int shore = 0;
  int half_bay = 0;
  bool has_bay = false;
  bool has_pillars = false;
  /// Its second row reaches both side walls, so that each can have a door.
  bool has_side_doors = false;
  /// 0 for a built hall.
  int erosion = 0;
};

/// The front wall is at y = 0, and the axis at x = breadth / 2.
Grid<bool> shape_hall(const HallShape& shape, Random& random);

}  // namespace delvewick::generator
