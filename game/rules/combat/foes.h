#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// The monster does its part of its rank's intent.
void take_turn(Play& play, const FoeRef& foe);

/// Its attacks, on whoever it can reach. An ambush has no intents, so this is all that happens in one.
void attack_anyone(Play& play, const FoeRef& foe);

}  // namespace delvewick::game
