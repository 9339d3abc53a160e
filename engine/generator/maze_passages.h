#pragma once

#include <vector>

#include "engine/core/geometry.h"
#include "engine/core/random.h"

namespace delvewick::generator {

/// The passages that make a box of cells a maze, like the generator's maze sections.
std::vector<EdgeId> maze_passages(const Area& box, Random& random);

}  // namespace delvewick::generator
