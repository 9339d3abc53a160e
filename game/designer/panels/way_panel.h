#pragma once

#include "game/designer/commands/workspace.h"

// The way to a fault, while it is being played.
namespace delvewick::designer {

/// Its controls and its list of moves. Returns false, and shows nothing, if no way is open.
bool show_way_panel(Workspace& workspace);

/// Draws the part that is on the shown floor over the map.
void show_way_on_map(Workspace& workspace);

}  // namespace delvewick::designer
