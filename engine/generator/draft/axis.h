#pragma once

#include <algorithm>
#include <cstdlib>

#include "engine/core/geometry.h"
#include "engine/generator/preset.h"

namespace delvewick::generator {

/// A place to stand and a way to look, from which a room is composed.
struct RoomAxis {
  Cell origin;
  Direction ahead = Direction::north;

  Cell at(int forward, int right) const {
    const Cell step = offset_of(ahead);
    return {origin.x + forward * step.x - right * step.y, origin.y + forward * step.y + right * step.x};
  }
  int forward_of(Cell cell) const {
    const Cell step = offset_of(ahead);
    return (cell.x - origin.x) * step.x + (cell.y - origin.y) * step.y;
  }
  /// How far the cell is from the axis, on either side.
  int distance_aside(Cell cell) const {
    return std::abs(runs_east_west(ahead) ? cell.y - origin.y : cell.x - origin.x);
  }
  Area area(IntRange forward, IntRange right) const {
    const Cell one = at(forward.low, right.low);
    const Cell other = at(forward.high, right.high);
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x) + 1,
            std::abs(one.y - other.y) + 1};
  }
};

}  // namespace delvewick::generator
