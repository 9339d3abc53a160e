#pragma once

#include "game/rules/model/play.h"
#include "game/rules/queries/combatants.h"

namespace delvewick::game {

/// Charges hit points that a hero has lost to the monster's move that is to blame, for explaining a defeat.
void record_harm(Play& play, const EffectSource& source, int damage);

}  // namespace delvewick::game
