#pragma once

#include "engine/generator/phases/sectors.h"

namespace delvewick::generator {

/// Seals a locked area round the goal, then another round what opens the first, and so on. Each locked area
/// can be left freely and has its key outside, so the level is sound by construction. Returns how many were
/// made.
int build_locks(Draft& draft, const LevelSpec& spec, std::vector<Portal>& portals, Random& random);

}  // namespace delvewick::generator
