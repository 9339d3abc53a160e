#pragma once

#include <algorithm>
#include <cstdlib>

#include "engine/core/geometry.h"

namespace delvewick::designer {

/// Where the pointer is on a map.
struct Spot {
  Cell cell;
  /// The nearest of the cell's sides.
  Direction side = Direction::north;
  /// The pointer is close enough to that side to select its edge, if there is a wall or door.
  bool at_side = false;

  EdgeId edge() const { return {cell, side}; }
  bool operator==(const Spot&) const = default;
};

/// The rectangle that has these two as corners.
inline Area area_between(Cell one, Cell other) {
  return {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x) + 1,
          std::abs(one.y - other.y) + 1};
}

}  // namespace delvewick::designer
