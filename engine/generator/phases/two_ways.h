#pragma once

#include "engine/generator/draft/distance_map.h"

// The pattern `two_ways`: a short way that is trapped and guarded, and a long one that is clear.
namespace delvewick::generator {

/// How many steps longer the long way is.
inline constexpr IntRange two_ways_detour{6, 36};

/// Looks for a corridor on the way to the stairs that has a longer way round it. If there is one, it reserves
/// both ways and posts the guard.
bool reserve_two_ways(Draft& draft, const StairDistances& walks);

/// Lays the short way's traps, and a warning before them. Returns how many traps that took.
int lay_short_way(Draft& draft, const LevelSpec& spec, Random& random);

/// Makes wanderers likely on the short way, and rare on the long one.
void paint_two_ways(Draft& draft);

}  // namespace delvewick::generator
