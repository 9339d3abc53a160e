#pragma once

#include <string>

#include "engine/core/image.h"
#include "engine/core/search_path.h"
#include "engine/looks/looks.h"

namespace delvewick::designer {

/// The prop from the front, in an opaque square of that many pixels. A picture that cannot be read is left
/// out.
Image prop_thumbnail(const SearchPath& files, const Looks& looks, const std::string& type, int side);

}  // namespace delvewick::designer
