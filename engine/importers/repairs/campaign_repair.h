#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/dungeon/level.h"

namespace delvewick::importers {

/// Repairs each floor until it can be finished without its links, and left from wherever they land. That
/// changes more than may be needed, so call it only for a campaign that fails its check. It returns a
/// sentence for each change.
std::vector<std::string> repair_campaign(std::span<Level> levels);

}  // namespace delvewick::importers
