#pragma once

#include "engine/generator/phases/treasure.h"

namespace delvewick::generator {

/// Puts on the level what a vault's legend calls for, in one of its variations. Its guards and its places for
/// events are noted in the draft.
void place_legend_things(Draft& draft, const LevelSpec& spec, const Site& site, const LootPlacer& loot_placer,
                         Random& random);

}  // namespace delvewick::generator
