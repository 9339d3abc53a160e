#pragma once

#include "game/rules/model/play.h"
#include "game/rules/queries/combatants.h"

// Effects that change intents, places and stances. Only for use in a fight.
namespace delvewick::game {

/// Cancels the rank's big move, if it has one that is not steady.
void interrupt(Play& play, const EffectSource& source, const FoeRef& foe);
/// Counts damage towards the amount that breaks the rank's big move.
void wear_down_big_move(Play& play, const EffectSource& source, const FoeRef& foe, int damage);

void shift(Play& play, const CombatantRef& target, Row to);
void draw_attacks(Play& play, int hero, const CombatantRef& target);
void start_guarding(Play& play, int hero);
void hide(Play& play, int hero);

}  // namespace delvewick::game
