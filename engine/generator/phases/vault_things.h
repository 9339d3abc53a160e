#pragma once

#include "engine/generator/phases/treasure.h"

namespace delvewick::generator {

/// Puts on the level what a vault's marks and legend call for. Its monsters' posts and its places for events
/// are noted in the draft.
void fill_vault(Draft& draft, const LevelSpec& spec, const Site& site, const Variation& variation,
                const LootPlacer& loot_placer, Random& random);

}  // namespace delvewick::generator
