#pragma once

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// Links the cells of a box of floor as a depth-first maze, with some of its dead ends knocked through. Its
/// walls are built in phase 3, but the corridors need its distances.
void link_maze_passages(Draft& draft, const Area& box, Random& random);

}  // namespace delvewick::generator
