#pragma once

#include <vector>

#include "engine/generator/phases/room_sizes.h"

namespace delvewick::generator {

/// A place on a grid of three by three: 0 is against the west or north border, and 1 is the middle.
using Anchor = Cell;

/// What `plan_halls` decided for the whole level.
struct HallsPlanned {
  /// The corner in which the party arrives. Every hall faces away from it.
  Anchor home;
  /// The floor that halls and vaults gave up to dressing.
  int floor_freed = 0;
};

/// Makes up to `count` of the rooms halls: a lair or the goal's room, one to arrive in, then the largest. The
/// first room holds the way down.
HallsPlanned plan_halls(std::vector<RoomRequest>& rooms, const LevelSpec& spec, int count, Random& random);

/// The narrowest that the hall's basin may be made, if there is no place for it as planned.
int least_half_width(const RoomRequest& room);

}  // namespace delvewick::generator
