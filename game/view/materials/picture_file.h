#pragma once

#include "engine/core/image.h"
#include "engine/core/result.h"
#include "engine/core/search_path.h"

namespace delvewick::view {

/// A picture that is small enough to be a texture.
Result<Image> load_picture(const PackFile& file);

}  // namespace delvewick::view
