#pragma once

#include "engine/core/result.h"
#include "tools/art/render/pictures.h"

namespace delvewick::art {

/// The pictures in rows no wider than `width`, standing on a common line, each above its label.
Result<Image> contact_sheet(const Pictures& pictures, int width);

/// Averages pixels when shrinking, and repeats them when enlarging.
Image resized(const Image& image, float factor);

}  // namespace delvewick::art
