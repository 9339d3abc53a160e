#pragma once

#include "game/designer/panels/panels.h"

// The parts of the Edit tab.
namespace delvewick::designer {

void show_brush_palette(const PanelContext& frame);
/// Its help, its shape and its settings.
void show_held_brush(const PanelContext& frame);
/// What can be done with the selected area.
void show_selection(const PanelContext& frame);
/// A sheet of pictures that sets the prop brush.
void show_prop_picker(const PanelContext& frame, Brush& brush);

}  // namespace delvewick::designer
