#pragma once

#include "game/designer/commands/workspace.h"

namespace delvewick::designer {

/// It gives up the selection, the ghost and any one-off tool.
void take_brush(Workspace& workspace, std::size_t group, std::size_t swatch);
void take_brush(Workspace& workspace, std::string_view name);
/// Takes the brush that would paint what is there, with its settings.
void pick_brush(Workspace& workspace, Spot spot);

/// The held brush as it paints on that cell.
Brush brush_at(Workspace& workspace, Cell cell);
/// Takes the preview to where it shows the cell, unless it does so already.
void show_in_view(Workspace& workspace, Cell cell);

}  // namespace delvewick::designer
