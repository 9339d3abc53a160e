#pragma once

#include <vector>

#include "game/rules/model/refusal.h"
#include "game/rules/queries/combatants.h"

namespace delvewick::game {

/// Those of the hero's class, and those that talents, gear and relics grant.
std::vector<SkillId> skills_of(Situation situation, int hero);

EffectSource skill_source(Situation situation, int hero, const SkillId& skill);

/// In rounds, with the hero's modifiers; or `once_a_fight`.
int cooldown_of(Situation situation, int hero, const Skill& skill);
/// The hit points that it costs.
int health_cost(const Hero& hero, const Skill& skill);

/// Only for use in a fight, with a hero who can act.
MaybeRefusal why_not_use_skill(Situation situation, int hero, const SkillId& skill, int target);

}  // namespace delvewick::game
