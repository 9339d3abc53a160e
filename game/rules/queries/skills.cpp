#include "game/rules/queries/skills.h"

#include <algorithm>

#include "game/rules/queries/odds.h"
#include "game/rules/queries/power_checks.h"

namespace delvewick::game {
namespace {

// Whether the skill's condition holds for anyone at whom it would be aimed.
bool suits_a_target(Situation situation, int hero, const Skill& skill, int target) {
  const auto suits = [&](const CombatantRef& other) {
    return holds(situation, skill.condition, {HeroRef{hero}, other});
  };
  return std::ranges::any_of(targets_of_order(situation.state, hero, skill.power.aim, target), suits);
}

}  // namespace

std::vector<SkillId> skills_of(Situation situation, int hero) {
  std::vector<SkillId> skills;
  for (const Skill& skill : situation.content.skills) {
    if (std::ranges::count(skill.classes, situation.state.party.heroes[hero].hero_class) > 0)
      skills.push_back(skill.id);
  }
  for_each_passive(situation, HeroRef{hero}, [&](const HeldPassive& held) {
    for (const SkillId& skill : held.passive.skills) {
      if (std::ranges::count(skills, skill) == 0) skills.push_back(skill);
    }
  });
  return skills;
}

EffectSource skill_source(Situation situation, int hero, const SkillId& skill) {
  return {HeroRef{hero}, situation.state.party.heroes[hero].level, skill.name, Means::skill};
}

int cooldown_of(Situation situation, int hero, const Skill& skill) {
  if (skill.cooldown == 0 || skill.cooldown == once_a_fight) return skill.cooldown;
  const EffectSource source = skill_source(situation, hero, skill.id);
  return std::clamp(
      skill.cooldown + modifier_total(situation, Quantity::cooldown, {HeroRef{hero}, {}, &source}), 1, 99);
}

int health_cost(const Hero& hero, const Skill& skill) {
  return skill.health_percent == 0 ? 0 : std::max(1, percent_of(hero.max_hit_points, skill.health_percent));
}

MaybeRefusal why_not_use_skill(Situation situation, int hero, const SkillId& skill, int target) {
  if (std::ranges::count(skills_of(situation, hero), skill) == 0) return Refusal::unknown_skill;
  const Fight& fight = *situation.state.fight;
  const Skill& known = situation.content.skills[skill];
  const Hero& user = situation.state.party.heroes[hero];
  if (rounds_left(fight.stances[hero].cooldowns, skill.name) > 0) return Refusal::cooling_down;
  if (has_rule(situation, HeroRef{hero}, SpecialRule::disarmed)) return Refusal::disarmed;
  if (user.spell_points < known.spell_points) return Refusal::no_spell_points;
  if (user.hit_points <= health_cost(user, known)) return Refusal::too_hurt;
  if (const MaybeRefusal refusal = why_not_aim(situation, hero, known.power, target)) return refusal;
  if (known.power.aim == Aim::ally && target == hero && known.power.find<effect::DrawAttacks>() != nullptr)
    return Refusal::bad_target;
  if (known.needs_reach && is_hostile(known.power.aim)) {
    const int rank = known.power.aim == Aim::foes ? present_ranks(fight).front() : target;
    if (!can_reach(situation, hero, rank)) return Refusal::out_of_reach;
  }
  return suits_a_target(situation, hero, known, target) ? MaybeRefusal{} : Refusal::skill_condition;
}

}  // namespace delvewick::game
