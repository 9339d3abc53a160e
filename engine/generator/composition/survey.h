#pragma once

#include <optional>
#include <vector>

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// Walks the level as a party would: through no secret door, and through a lock or a teleporter only when all
/// else is explored. Returns the view on first entering each site, if the walk enters it by a door.
///
/// It also marks the rock that must stay: at the ends of doors and thin walls, and all round secret doors,
/// closets, darkness and whatever the walk does not reach.
std::vector<std::optional<RoomAxis>> survey_level(Draft& draft);

}  // namespace delvewick::generator
