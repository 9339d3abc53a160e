#pragma once

#include "engine/dungeon/level.h"
#include "game/rules/model/world_events.h"

namespace delvewick::game {

/// Where `target` lies for a party at `party`.
Bearing bearing_of(const Level& level, Cell party, Cell target);

}  // namespace delvewick::game
