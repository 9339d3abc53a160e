#pragma once

#include "game/designer/desk.h"
#include "game/designer/editing/brushes.h"

namespace delvewick::designer {

/// The settings of the sample that a brush paints.
void show_brush_settings(Brush& brush, const Materials& materials);

/// The settings of everything at a spot. A change is drafted on the bench.
void show_inspector(Desk& desk, Spot spot);

}  // namespace delvewick::designer
