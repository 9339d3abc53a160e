#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/dungeon/level.h"

namespace delvewick::importers {

/// Repairs the floor at `depth` until it can be finished without its links, and left from wherever they land.
/// That changes more than may be needed, so call it only where the campaign fails its check. It returns a
/// sentence for each change.
std::vector<std::string> repair_floor(std::span<Level> levels, int depth);

}  // namespace delvewick::importers
