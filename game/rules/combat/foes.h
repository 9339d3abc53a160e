#pragma once

#include "game/rules/queries/combatants.h"

// How monsters behave in a fight.
namespace delvewick::game {

/// The monster's action in a round. In an ambush it only attacks.
void take_turn(Play& play, const FoeRef& foe, bool ambush);

}  // namespace delvewick::game
