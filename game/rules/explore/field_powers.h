#pragma once

#include "game/rules/powers/powers.h"

namespace delvewick::game {

/// `use_power` for a trap, a hazard or a fountain, which may also move the party or start a fight.
void use_power_on_party(Play& play, const std::string& id, const Power& power, int target = anyone);

}  // namespace delvewick::game
