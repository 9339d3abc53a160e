#pragma once

#include "game/rules/model/play.h"
#include "game/rules/queries/combatants.h"

// Gaining and losing statuses. What they do in between is their passive.
namespace delvewick::game {

/// Whether a chance in percent comes off: see `landing_chance`.
bool effect_lands(Play& play, const EffectSource& source, const CombatantRef& target, int chance,
                  const StatusId* status = nullptr);

void inflict(Play& play, const EffectSource& source, const CombatantRef& target, const effect::Inflict& what);

void end_status(Play& play, const CombatantRef& target, const StatusId& status);
void cure(Play& play, const CombatantRef& target, const effect::Cure& what);
void end_all_statuses(Play& play, const CombatantRef& target);
/// Ends those that do not linger.
void end_fight_statuses(Play& play, const CombatantRef& target);

/// Takes a turn off each status, and ends those that run out.
void count_down_statuses(Play& play, const CombatantRef& who);

/// Spends statuses that absorb, and returns the damage that gets past them.
int absorb(Play& play, const CombatantRef& target, int damage);

}  // namespace delvewick::game
