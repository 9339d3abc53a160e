#pragma once

#include "engine/generator/draft/distance_map.h"
#include "engine/generator/phases/sectors.h"

namespace delvewick::generator {

/// Locks an area round the goal, then another round the first one's key, and so on. Each area can be left
/// freely and has its key outside, so the level is finishable by construction. Returns the number of locks,
/// and keeps `walks` up to date.
int build_locks(Draft& draft, const LevelSpec& spec, std::vector<Portal>& portals, StairDistances& walks,
                Random& random);

}  // namespace delvewick::generator
