#pragma once

#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/treasure.h"

namespace delvewick::generator {

/// Finds each of the game's placements a wall.
Verdict place_placements(Draft& draft, const LevelSpec& spec, const LootPlacer& loot_placer, Random& random);

}  // namespace delvewick::generator
