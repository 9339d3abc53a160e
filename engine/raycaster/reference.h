#pragma once

#include "engine/raycaster/frame_setup.h"

namespace delvewick::raycaster {

/// Draws a scene the plain way: each pixel on its own, in floating point. It defines the picture
/// that the tuned renderer must match.
void draw_reference(const RenderScene& scene, Image& frame);

struct Column;

/// Casts and paints one column of the frame that way. `column` is only working space.
void paint_reference_column(const FrameSetup& setup, int x, Column& column, Image& frame);

}  // namespace delvewick::raycaster
