#pragma once

#include "engine/generator/draft/distance_map.h"
#include "engine/generator/phases/phases.h"

namespace delvewick::generator {

/// Hangs the doors and gates of the plan's locks, and reserves the keys, switches and teleporters that open
/// them. `walks` is brought up to date if that changes a way.
Verdict build_locks(Draft& draft, const LevelSpec& spec, StairDistances& walks, Random& random);

}  // namespace delvewick::generator
