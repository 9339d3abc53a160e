#pragma once

#include "engine/core/result.h"
#include "tools/art/render/pictures.h"

namespace delvewick::art {

/// The pictures in rows no wider than `width`, standing on a common line, each above its label.
Result<Image> contact_sheet(const Pictures& pictures, int width);

/// Averages the pixels that merge, and repeats those that grow.
Image resized(const Image& image, float factor);

}  // namespace delvewick::art
