#pragma once

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// Ordinary props in the plain rooms and the passages, and sconces at junctions.
void place_furniture(Draft& draft, const LevelSpec& spec, Random& random);

/// Carvings on walls, which help the player to tell rooms and junctions apart.
void add_landmarks(Draft& draft, Random& random);

}  // namespace delvewick::generator
