#pragma once

#include <cstddef>

namespace delvewick::view {

/// How often any thread of this program has called `new`.
std::size_t allocations_so_far();

}  // namespace delvewick::view
