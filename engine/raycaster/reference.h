#pragma once

#include "engine/raycaster/column.h"

namespace delvewick::raycaster {

/// Draws a scene the plain way: each pixel on its own, in floating point. It defines the picture
/// that the tuned renderer must match.
void draw_reference(const RenderScene& scene, Image& frame);

/// Paints a column's pixels that way, top first. `reflection` is working space for as many.
void paint_reference_column(const FrameSetup& setup, const Column& column, Pixel* pixels, Pixel* reflection);

}  // namespace delvewick::raycaster
