#pragma once

#include "game/designer/area/placement.h"
#include "game/designer/commands/workspace.h"

// What the keys, the buttons and the pointer do to the selected area.
namespace delvewick::designer {

/// Drops what belongs to a level that is no longer shown, or to an edit that was undone. Call it each frame.
void refresh_area_tools(Workspace& workspace);

void select_area(Workspace& workspace, Area area);
void select_whole_level(Workspace& workspace);
/// Gives up the one-off tool, the ghost or the selection, whichever comes first. Returns whether there was
/// one.
bool back_out_of_area(Workspace& workspace);

void copy_selection(Workspace& workspace);
void cut_selection(Workspace& workspace);
void clear_selection(Workspace& workspace);

/// These act on the ghost of a paste if there is one, and otherwise on the selection.
void turn_selection(Workspace& workspace, int quarters);
void mirror_selection(Workspace& workspace, bool swaps_east_west);

/// Puts the clipboard under the pointer. Returns false if it is empty.
bool begin_paste(Workspace& workspace);
/// `held` is a cell of the selection.
void begin_dragging_selection(Workspace& workspace, Cell held);
void move_ghost(Workspace& workspace, Cell pointer);
void drop_ghost(Workspace& workspace);

}  // namespace delvewick::designer
