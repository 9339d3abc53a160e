#pragma once

#include <vector>

#include "game/designer/adventure/link_edits.h"
#include "game/designer/commands/workspace.h"

namespace delvewick::designer {

/// The drawn level of that depth. Null if it is generated, or the workbench has no such floor.
const Level* drawn_level_at(const Workbench& workbench, int depth);

/// Those of the floor on show. They are worked out again only after a change.
const std::vector<Landing>& shown_landings(Workspace& workspace);

/// Shows a floor, stands on the cell and selects it. Without a cell, on the way up.
void go_to_end(Workspace& workspace, const FloorLink& end);

/// Lets the designer pick a floor and click the cell that the stairs, pit or teleporter lead to.
void begin_linking(Workspace& workspace, int depth, Cell source);

/// For a stroke of the link tool that has wired nothing: a click on stairs, a pit or a teleporter begins
/// linking, and a drag from one links it within the floor. Returns whether it was either.
bool link_by_stroke(Workspace& workspace, Cell from, Cell to);

/// For a link that names a cell on a drawn floor.
void make_way_back(Workspace& workspace, int depth, Cell source);

}  // namespace delvewick::designer
