#pragma once

#include "game/designer/widgets/panel_context.h"

namespace delvewick::designer {

/// Lays out the whole window, and returns the place that it leaves for the first-person view.
Rect show_workbench(const PanelContext& frame);

}  // namespace delvewick::designer
