#pragma once

#include <vector>

#include "game/rules/play/play.h"

namespace delvewick::game {

/// Adds what is in view to the map and the sightings, and returns it.
std::vector<Cell> look_around(Play& play);

/// Lights burn, blessings fade, poison bites and monsters move; and again for each turn that the party is
/// held. Does nothing unless the party `is_roaming`.
void pass_turn(Play& play);

}  // namespace delvewick::game
