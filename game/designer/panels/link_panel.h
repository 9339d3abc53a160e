#pragma once

#include "game/designer/commands/workspace.h"
#include "game/designer/map/camera.h"

namespace delvewick::designer {

/// For the inspector: where the cell's stairs, pit or teleporter lead, and what lands on it. Returns whether
/// a button has made an edit or shown another place.
bool show_link_settings(Workspace& workspace, Cell cell);

/// Tags links and landings with the floor at their other end. The camera is in window coordinates.
void show_link_marks(Workspace& workspace, const MapCamera& camera);

}  // namespace delvewick::designer
