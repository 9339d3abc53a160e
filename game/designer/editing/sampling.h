#pragma once

#include <optional>

#include "game/designer/editing/brushes.h"

namespace delvewick::designer {

/// The brush that would paint the topmost thing at a spot, or else its ground. Where `held` paints ceilings,
/// danger, districts, lights or props, it is the cell's setting for that, if it has one.
Brush brush_for(const Level& level, Spot spot, const Brush& held);

/// A place on the floor from which the cell is seen well, and the way to face there.
std::optional<EdgeId> vantage_of(const Level& level, Cell cell, Direction facing);

}  // namespace delvewick::designer
