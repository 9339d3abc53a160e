#pragma once

#include <vector>

#include "game/rules/model/play.h"

namespace delvewick::game {

/// Lights burn, blessings fade, poison bites and monsters move; and again for each turn that the party is
/// held. Does nothing unless the party `is_roaming`.
void pass_turn(Play& play);

}  // namespace delvewick::game
