#pragma once

#include "game/designer/panels/panels.h"

namespace delvewick::designer {

/// Every flag, with what sets it and what reads it.
void show_flags_page(const PanelContext& frame, Rect place);

/// The same for the shown level, in the side panel, with the values and the log of the preview's walker.
void show_level_flags(Workspace& workspace);

}  // namespace delvewick::designer
