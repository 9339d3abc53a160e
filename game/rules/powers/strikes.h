#pragma once

#include "game/rules/model/play.h"
#include "game/rules/queries/combatants.h"

namespace delvewick::game {

/// The `source`'s user strikes someone on the other side, with its weapon or its attacks. Unless the strike
/// says how many swings it has, those that are left when the target falls move on to another.
void strike(Play& play, EffectSource source, const CombatantRef& target, const effect::Strike& how = {});

}  // namespace delvewick::game
