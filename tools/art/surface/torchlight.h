#pragma once

#include "engine/core/image.h"
#include "tools/art/surface/canvas.h"

namespace delvewick::art::surface {

/// The canvas repeated `tiles` times each way, under a warm light held up and to the left of the middle.
Image by_torchlight(const SurfaceCanvas& canvas, int tiles);

}  // namespace delvewick::art::surface
