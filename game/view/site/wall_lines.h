#pragma once

#include "game/view/site/site.h"

namespace delvewick::view {

/// Where a wall really stands, to within 0.04. `share` runs from its right-hand end, as seen from the cell,
/// to its left.
raycaster::Vec2 wall_point(const SitePlan& site, Cell tile, Direction side, float share);

}  // namespace delvewick::view
