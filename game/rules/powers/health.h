#pragma once

#include "game/rules/queries/combatants.h"

// Wounds, statuses and their remedies.
namespace delvewick::game {

/// Statuses that pass by themselves.
inline constexpr Statuses temporary_statuses{Status::asleep, Status::paralysed, Status::afraid,
                                             Status::confused, Status::silenced};

/// Applies resistance and weakness, and all that follows from a wound. Returns the hit points lost.
int hurt(Play& play, const EffectSource& source, const CombatantRef& target, int damage, Element element);
void kill(Play& play, const EffectSource& source, const CombatantRef& target);
void heal(Play& play, const CombatantRef& target, int amount);
/// Positive or negative.
void change_spell_points(Play& play, int hero, int amount);

/// Whether a chance in percent comes off, once levels and luck are counted.
bool effect_lands(Play& play, const EffectSource& source, const CombatantRef& target, int chance);
void inflict(Play& play, const EffectSource& source, const CombatantRef& target, const effect::Inflict& what);
void cure(Play& play, const CombatantRef& target, Statuses statuses);
/// Gives each passing status its chance to end.
void recover(Play& play, const CombatantRef& who);
void revive(Play& play, int hero, const effect::Revive& how);

void lift_curses(Play& play, int hero);

/// Restores that share of the standing heroes' hit points and spell points, and ends their ailments.
void rest_party(Play& play, int percent);

/// For each standing hero, who gains any levels that it earns.
void award_experience(Play& play, int amount);

}  // namespace delvewick::game
