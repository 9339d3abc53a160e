#pragma once

#include "game/designer/panels/panels.h"

// An adventure's list of floors, and what is shown in place of the brushes for a level that is not drawn.
namespace delvewick::designer {

/// On the current line of a bar, in that width.
void show_floor_list(const PanelContext& frame, float width);

/// The settings of a floor that each player's seed generates, or what can be done with a seed.
void show_generated_floor(Workspace& workspace);
/// The buttons that make a drawn floor of the level on show, on the current line.
void show_floor_takers(Workspace& workspace);

}  // namespace delvewick::designer
