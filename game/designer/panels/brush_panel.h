#pragma once

#include "game/designer/panels/panels.h"

namespace delvewick::designer {

/// The generator's controls for the selected area, if there is one, and for the pins.
void show_generator_brush(const PanelContext& frame);

}  // namespace delvewick::designer
