#pragma once

#include "game/rules/model/play.h"
#include "game/rules/queries/combatants.h"

// Wounds, deaths and their remedies.
namespace delvewick::game {

/// Applies the target's defences, and all that follows from a wound. Returns the hit points lost.
int hurt(Play& play, const EffectSource& source, const CombatantRef& target, int damage, Element element);
/// Kills outright, whatever the hit points, unless the target endures.
void slay(Play& play, const EffectSource& source, const CombatantRef& target);
void heal(Play& play, const CombatantRef& target, int amount);
/// With modifiers and reactions.
void give_healing(Play& play, const EffectSource& source, const CombatantRef& target, int amount);
/// The price of a skill or a spell. It never kills, and nothing reacts to it.
void pay_hit_points(Play& play, int hero, int amount);

/// Counts a death or a petrifaction.
void note_fall(Play& play, const EffectSource& source, const CombatantRef& fallen);
/// Positive or negative.
void change_spell_points(Play& play, int hero, int amount);

void revive(Play& play, int hero, const effect::Revive& how);

void lift_curses(Play& play, int hero);

/// Restores that share of the standing heroes' hit points and spell points, and ends their ailments.
void rest_party(Play& play, int percent);

}  // namespace delvewick::game
