#pragma once

#include <string_view>

#include "engine/core/image.h"

namespace delvewick::designer {

/// A paragraph that lights up under the pointer. Returns whether it was clicked. `id` tells it from the
/// others of its list.
bool link_row(std::size_t id, std::string_view text, Color color, bool is_selected = false);

}  // namespace delvewick::designer
