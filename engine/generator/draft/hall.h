#pragma once

#include "engine/generator/draft/axis.h"

namespace delvewick::generator {

/// The last row of a basin, counted from the front of its hall. A wall beyond it is 8 cells from the door.
inline constexpr int last_basin_row = 7;
/// The first row in which a basin may be wider than its room. Doors at the sides need the rows before it.
inline constexpr int first_wide_row = 3;
inline constexpr int last_pier_row = 4;

inline constexpr int last_quay_row = 5;

/// How a hall's basin and giant lie, besides its pier.
enum class HallPlan : std::uint8_t {
  /// The giant is straight ahead, across the middle of the basin.
  mirrored,
  /// A quay runs along one side of the basin, and a row of pillars along the other.
  side_shore,
  /// The giant stands on dry ground of its own.
  island,
  /// The giant is a cell to one side, and so is most of the basin.
  off_centre,
};

/// A room that opens on a basin: rock that corridors keep out of, and that is dressed in the last phase.
struct Hall {
  /// From the middle of its front wall, where its front door is unless the party arrives in it.
  RoomAxis axis;
  int half_width = 0;
  bool is_arrival = false;
  bool has_pier = false;
  HallPlan plan = HallPlan::mirrored;
  /// How far to the right of the axis the quay or the off-centre giant is. It is negative for the left.
  int aside = 0;

  EdgeId front_door() const { return {axis.origin, opposite(axis.ahead)}; }
  /// It overlaps the room, whose floor is no part of it.
  Area basin() const { return axis.area({first_wide_row, last_basin_row}, {-half_width, half_width}); }
  /// The rock that a flat focal point is fixed to.
  Area far_wall() const { return axis.area({last_basin_row + 1, last_basin_row + 1}, {-2, 2}); }
  /// Where a corridor meets the front door.
  Area porch() const { return axis.area({-1, -1}, {-1, 1}); }
};

}  // namespace delvewick::generator
