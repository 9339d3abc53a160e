#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// The monster does its part of its rank's intent.
void take_turn(Play& play, const FoeRef& foe);

/// Its attacks, on whoever it can reach. An ambush has no intents, so this is all that happens in one.
void attack_anyone(Play& play, const FoeRef& foe);

/// The hero who was meant, unless that one has fallen since, or hidden while others have not.
int hero_to_strike(Play& play, int meant, bool is_melee);

}  // namespace delvewick::game
