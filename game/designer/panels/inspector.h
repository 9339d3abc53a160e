#pragma once

#include "game/designer/commands/workspace.h"
#include "game/designer/editing/brushes.h"

namespace delvewick::designer {

/// The settings of the sample that a brush paints.
void show_brush_settings(Brush& brush, const LoadedAssets& assets);

/// The settings of everything at a spot. A change is drafted on the workbench.
void show_inspector(Workspace& workspace, Spot spot);

}  // namespace delvewick::designer
