#pragma once

#include "engine/core/image.h"
#include "tools/art/surface/canvas.h"

namespace delvewick::art::surface {

/// A relief map's red is 128 plus this many levels for each texel of height.
inline constexpr float relief_levels_per_texel = 2;

/// Darkens creases and lightens worn edges. This has no direction, so it suits a torch held anywhere.
void shade_creases(SurfaceCanvas& canvas);

Image color_picture(const SurfaceCanvas& canvas);

/// Red is height and green is glow.
Image relief_picture(const SurfaceCanvas& canvas);

}  // namespace delvewick::art::surface
