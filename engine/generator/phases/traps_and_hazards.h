#pragma once

#include "engine/generator/phases/treasure.h"

namespace delvewick::generator {

/// Places a trap of a type that the theme favours. If the party cannot walk round it, it is never one that
/// moves the party.
void place_trap(Draft& draft, const LevelSpec& spec, Cell cell, std::vector<SwitchId> switches,
                Random& random);

void place_hazard(Draft& draft, const LevelSpec& spec, Cell cell);

/// Trap runs, lone traps, spinners, darkness and the theme's hazard.
void place_traps_and_hazards(Draft& draft, const LevelSpec& spec, const LootPlacer& loot_placer,
                             Random& random);

}  // namespace delvewick::generator
