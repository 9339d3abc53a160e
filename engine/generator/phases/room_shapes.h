#pragma once

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// Which cells of a room are floor after erosion, bevels and pillars. The floor is connected, has no dead
/// ends, and touches all four sides.
Grid<bool> shape_room(int width, int height, const Preset& preset, Random& random);

}  // namespace delvewick::generator
