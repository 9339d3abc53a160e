#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/looks/district.h"

namespace delvewick {

/// The districts of a theme, in the order in which a seed's dungeon passes through them from `first_depth`
/// down. Starting one depth lower gives the same cycle, one place on. `districts` are in order of id.
std::vector<const District*> district_order(std::span<const District> districts, std::string_view theme,
                                            std::string_view seed, int first_depth);

}  // namespace delvewick
