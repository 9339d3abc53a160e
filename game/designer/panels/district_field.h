#pragma once

#include <string>

#include "engine/looks/looks.h"

namespace delvewick::designer {

/// A list of the theme's districts. An empty id leaves it to the seed. Returns whether `id` has changed.
bool choose_district(std::string& id, const Looks& looks, const std::string& theme);

}  // namespace delvewick::designer
