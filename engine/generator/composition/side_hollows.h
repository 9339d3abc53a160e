#pragma once

#include "engine/generator/draft/draft.h"

// Opening the spare rock that the halls and focal points have left.
namespace delvewick::generator {

/// Side aisles in a built room, on both sides if it can be; pools in a cave.
void open_beside_room(Draft& draft, const LevelSpec& spec, int room, const RoomAxis& entrance,
                      Random& random);

/// Makes bridges and ledges of a few straight stretches.
void open_beside_corridors(Draft& draft, const LevelSpec& spec, Random& random);

}  // namespace delvewick::generator
