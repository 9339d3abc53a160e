#pragma once

#include "game/rules/model/orders.h"
#include "game/rules/model/refusal.h"
#include "game/rules/model/situation.h"
#include "game/rules/queries/combatants.h"

// Whether a spell or an item can be used, in a fight or out of one.
namespace delvewick::game {

MaybeRefusal why_not_cast(Situation situation, int hero, const SpellId& spell, int target);

MaybeRefusal why_not_use(Situation situation, int hero, const ItemPlace& place, int target);

/// How many more times a stack or a wand can be used.
int uses_left(const Content& content, const Item& item);

MaybeRefusal why_not_aim(Situation situation, int user, const Power& power, int target);

/// Those whom a hero's order with that aim and target would reach. Only for use in a fight.
std::vector<CombatantRef> targets_of_order(const State& state, int user, Aim aim, int target);

EffectSource spell_source(Situation situation, int hero, const SpellId& spell);
/// With the hero's modifiers.
int spell_cost(Situation situation, int hero, const Spell& spell);
/// The hit points that `blood_magic` would take for the spell points that the hero lacks.
int blood_cost(Situation situation, int hero, const Spell& spell);

/// Whether the effect would end that status.
bool ends(const Content& content, const effect::Cure& cure, const ActiveStatus& status);
bool ends_any(const Content& content, const effect::Cure& cure, const Statuses& statuses);
bool can_revive(const effect::Revive& how, const Hero& hero);

}  // namespace delvewick::game
