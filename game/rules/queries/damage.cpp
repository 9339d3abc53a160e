#include "game/rules/queries/damage.h"

#include <algorithm>

#include "engine/core/variants.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/odds.h"

namespace delvewick::game {
namespace {

// No blow is larger, which keeps hundredths of it, and sums of those, from overflowing.
constexpr int greatest_damage = 100'000;

bool passes_shields(Situation situation, const CombatantRef& user) {
  const auto* hero = std::get_if<HeroRef>(&user);
  return (hero != nullptr && situation.state.fight->stances[hero->index].hidden) ||
         has_rule(situation, user, SpecialRule::pierces);
}

// In percent: what holds only between enemies.
int hostile_percent(Situation situation, const EffectSource& source, const CombatantRef& target,
                    Element element) {
  const State& state = situation.state;
  int percent = changed_by(
      100, modifier_total(situation, Quantity::damage_dealt, {*source.user, target, &source, element}));
  if (is_shielded(situation, target) && !passes_shields(situation, *source.user))
    percent = percent_of(percent, situation.content.tuning.shielded_damage_percent);
  if (const auto* hero = std::get_if<HeroRef>(&target)) {
    if (state.fight->stances[hero->index].guarding)
      percent = percent_of(percent, guarded_percent(situation.content, source));
    percent = percent_of(percent, situation.content.difficulties[state.difficulty].monster_damage);
  }
  return percent;
}

// A harmful status on a hero is the monsters' doing, though its reactions are the hero's own.
int affliction_percent(Situation situation, const EffectSource& source, const CombatantRef& target) {
  const StatusKind* status = source.means == Means::passive && is<HeroRef>(target)
                                 ? situation.content.statuses.find({source.id})
                                 : nullptr;
  if (status == nullptr || status->is_helpful) return 100;
  return situation.content.difficulties[situation.state.difficulty].monster_damage;
}

int damage_percent(Situation situation, const EffectSource& source, const CombatantRef& target,
                   Element element) {
  const int dealt = is_hostile_to(source, target) ? hostile_percent(situation, source, target, element)
                                                  : affliction_percent(situation, source, target);
  const int taken =
      modifier_total(situation, Quantity::damage_taken, {target, source.user, &source, element});
  constexpr EnumArray<Impact, int> impacts{{100, 50, 150}};
  return percent_of(changed_by(dealt, taken), impacts[impact_on(situation, target, element)]);
}

int hundredths_of(const Dice& dice) {
  return 50 * std::clamp(dice.least() + dice.most(), 2, 2 * greatest_damage);
}

}  // namespace

int amount_of(const State& state, const EffectSource& source, const CombatantRef& target,
              const effect::Amount& amount, int rolled) {
  return std::min(greatest_damage, rolled + amount.per_level * source.level +
                                       amount.per_strength * source.strength +
                                       percent_of(max_hit_points_of(state, target), amount.health_percent) +
                                       percent_of(source.amount, amount.share_percent));
}

int damage_after_defences(Situation situation, const EffectSource& source, const CombatantRef& target,
                          int damage, Element element) {
  const int percent = damage_percent(situation, source, target, element);
  if (percent == 0) return 0;
  return std::clamp((percent_of(2 * std::min(damage, greatest_damage), percent) + 1) / 2, 1, greatest_damage);
}

int healing_after_modifiers(Situation situation, const EffectSource& source, const CombatantRef& target,
                            int healing) {
  if (source.user)
    healing = changed_by(healing,
                         modifier_total(situation, Quantity::healing_given, {*source.user, target, &source}));
  return changed_by(healing,
                    modifier_total(situation, Quantity::healing_taken, {target, source.user, &source}));
}

int damage_bonus(Situation situation, const EffectSource& blow, const CombatantRef& target) {
  const State& state = situation.state;
  const auto* foe = std::get_if<FoeRef>(&*blow.user);
  const Boosts& boosts =
      foe ? foe_at(state, *foe).boosts : state.fight->stances[std::get<HeroRef>(*blow.user).index].boosts;
  return boosts.stats[Stat::damage] +
         modifier_total(situation, Quantity::damage, {*blow.user, target, &blow});
}

Swings swings_at(Situation situation, const EffectSource& blow, const FoeRef& foe,
                 const effect::Strike& strike) {
  const int index = std::get<HeroRef>(*blow.user).index;
  const Hero& hero = situation.state.party.heroes[index];
  const Weapon& weapon = weapon_of(situation.content, hero);
  const CombatStats combat_stats = combat_stats_of(situation.content, hero);
  Swings swings{strike.swings.value_or(0), hit_chance(situation, blow, foe, strike.attack),
                combat_stats.damage, strike.percent, strike.element.value_or(weapon.element)};
  if (!strike.swings)
    swings.count = std::clamp(
        combat_stats.swings + modifier_total(situation, Quantity::swings, {*blow.user, foe, &blow}), 1, 100);
  swings.damage.bonus += damage_bonus(situation, blow, foe);
  if (situation.state.fight->stances[index].hidden)
    swings.percent = percent_of(swings.percent, situation.content.tuning.ambush_damage_percent);
  if (weapon.bane == situation.content.monsters[foe.kind].family) swings.percent *= 2;
  return swings;
}

int expected_strike(Situation situation, EffectSource source, const CombatantRef& target,
                    const effect::Strike& strike) {
  source.is_blow = true;
  if (const auto* foe = std::get_if<FoeRef>(&target)) {
    const Swings swings = swings_at(situation, source, *foe, strike);
    const int each = percent_of(percent_of(hundredths_of(swings.damage), swings.percent),
                                damage_percent(situation, source, target, swings.element));
    return percent_of(each, swings.count * swings.hit_chance);
  }
  const std::vector<Attack>& attacks =
      situation.content.monsters[std::get<FoeRef>(*source.user).kind].attacks;
  const int bonus = damage_bonus(situation, source, target);
  int total = 0;
  for (int swing = 0; swing < strike.swings.value_or(static_cast<int>(attacks.size())); ++swing) {
    const Attack& attack = attacks[swing % attacks.size()];
    Dice dice = attack.damage;
    dice.bonus += bonus;
    add_capped(total, percent_of(percent_of(hundredths_of(dice), strike.percent),
                                 damage_percent(situation, source, target,
                                                strike.element.value_or(attack.element))));
    add_capped(total, expected_damage(situation, source, target, attack.on_hit));
  }
  return percent_of(total, hit_chance(situation, source, target, strike.attack));
}

int expected_damage(Situation situation, const EffectSource& source, const CombatantRef& target,
                    std::span<const Effect> effects) {
  int total = 0;
  for (const Effect& what : effects) {
    if (const auto* damage = what.find<effect::Damage>()) {
      // Half a point is added for dice whose average is not whole.
      const int sum = std::max(0, damage->dice.least() + damage->dice.most());
      const int amount = 100 * amount_of(situation.state, source, target, *damage, sum / 2) + 50 * (sum % 2);
      add_capped(total, percent_of(amount, damage_percent(situation, source, target, damage->element)));
    } else if (const auto* strike = what.find<effect::Strike>();
               strike != nullptr && !source.is_blow && is_hostile_to(source, target)) {
      add_capped(total, expected_strike(situation, source, target, *strike));
    }
  }
  return total;
}

}  // namespace delvewick::game
