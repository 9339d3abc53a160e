#include "game/rules/powers/strikes.h"

#include <algorithm>

#include "game/rules/powers/health.h"
#include "game/rules/powers/monster_powers.h"
#include "game/rules/powers/powers.h"
#include "game/rules/powers/reactions.h"
#include "game/rules/queries/damage.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/odds.h"

namespace delvewick::game {
namespace {

struct SwingResult {
  int swings = 0;
  int hits = 0;
  int damage = 0;
};

// Swings until the foe would fall, so that the rest are not wasted on it.
SwingResult swing_at(Play& play, const EffectSource& blow, const FoeRef& foe, const Swings& swings,
                     int most) {
  Random& dice = play.state.streams.fight;
  SwingResult result;
  while (result.swings < most) {
    ++result.swings;
    if (!dice.chance(swings.hit_chance)) continue;
    ++result.hits;
    add_capped(result.damage, percent_of(std::max(1, roll(swings.damage, dice)), swings.percent));
    if (result.swings < most && damage_after_defences(play, blow, foe, result.damage, swings.element) >=
                                    foe_at(play.state, foe).hit_points)
      break;
  }
  return result;
}

bool strikes_vitals(Play& play, const Hero& hero, const FoeRef& foe) {
  if (!has_aptitude(play.content, hero, Aptitude::critical) || !play.content.monsters[foe.kind].is_ordinary())
    return false;
  const int chance =
      play.tuning.critical_chance_per_level * aptitude_level(play.content, hero, Aptitude::critical);
  return play.state.streams.fight.chance(std::min(50, chance));
}

void react_to_miss(Play& play, const EffectSource& blow, const CombatantRef& target) {
  react(play, ReactionEvent::miss, {*blow.user, target, &blow});
  react(play, ReactionEvent::dodge, {target, blow.user, &blow});
}

void land_blow(Play& play, const EffectSource& blow, const CombatantRef& target, int damage, Element element,
               std::span<const Effect> on_hit) {
  // Chosen first, since the blow may kill the target or use up a status that a condition asks about.
  Circumstances hitting{*blow.user, target, &blow, element};
  const std::vector<DueReaction> due = reactions_to(play, ReactionEvent::hit, hitting);
  hitting.amount = hurt(play, blow, target, damage, element);
  apply_effects(play, blow, {&target, 1}, on_hit);
  run_reactions(play, due, hitting);
  if (is_present(play.state, target))
    react(play, ReactionEvent::struck, {target, blow.user, &blow, element, nullptr, hitting.amount});
}

void land_hero_blow(Play& play, const EffectSource& blow, const FoeRef& foe, int damage, Element element) {
  const int hero = std::get<HeroRef>(*blow.user).index;
  const Weapon& weapon = weapon_of(play.content, play.hero(hero));
  land_blow(play, blow, foe, damage, element, weapon.on_hit);
  if (!is_present(play.state, foe)) return;
  if (strikes_vitals(play, play.hero(hero), foe)) {
    play.emit(Acted{HeroRef{hero}, CombatAction::strikes_vitals});
    slay(play, blow, foe);
  } else if (!weapon.reach) {
    trigger_ability(play, foe, AbilityTiming::struck, hero);
  }
}

std::optional<FoeRef> next_victim(Situation situation, int hero, int rank) {
  const Fight& fight = *situation.state.fight;
  if (fight.ranks[rank].present() > 0) return victim_in(fight, rank);
  const std::optional<int> next = rank_or_next(fight, rank);
  return next && can_reach(situation, hero, *next) ? std::optional{victim_in(fight, *next)} : std::nullopt;
}

void hero_strikes(Play& play, const EffectSource& blow, FoeRef foe, const effect::Strike& how) {
  const int hero = std::get<HeroRef>(*blow.user).index;
  for (std::optional<int> left; can_act(play.hero(hero).statuses);) {
    const Swings swings = swings_at(play, blow, foe, how);
    const SwingResult result = swing_at(play, blow, foe, swings, left.value_or(swings.count));
    left = left.value_or(swings.count) - result.swings;
    play.emit(
        Attacked{HeroRef{hero}, foe, "", result.swings, result.hits, play.state.fight->stances[hero].hidden});
    if (result.hits > 0) {
      land_hero_blow(play, blow, foe, result.damage, swings.element);
    } else {
      react_to_miss(play, blow, foe);
    }
    const std::optional<FoeRef> next =
        *left > 0 && !how.swings ? next_victim(play, hero, foe.rank) : std::nullopt;
    if (!next) return;
    foe = *next;
  }
}

void monster_strikes(Play& play, const EffectSource& blow, HeroRef hero, const effect::Strike& how) {
  const auto& foe = std::get<FoeRef>(*blow.user);
  const MonsterKind& kind = play.content.monsters[foe.kind];
  Random& dice = play.state.streams.fight;
  for (int swing = 0; swing < how.swings.value_or(static_cast<int>(kind.attacks.size())); ++swing) {
    if (!is_present(play.state, foe) || !can_act(foe_at(play.state, foe).statuses)) return;
    if (!is_present(play.state, hero)) {
      if (how.swings || !anyone_standing(play.party.heroes)) return;
      hero = random_hero(play, !kind.traits.has(Trait::ranged));
    }
    const Attack& attack = kind.attacks[swing % kind.attacks.size()];
    const bool hits = dice.chance(hit_chance(play, blow, hero, how.attack));
    play.emit(Attacked{foe, hero, attack.verb, 1, hits ? 1 : 0});
    if (hits) {
      const int damage = std::max(1, roll(attack.damage, dice) + damage_bonus(play, blow, hero));
      land_blow(play, blow, hero, percent_of(damage, how.percent), how.element.value_or(attack.element),
                attack.on_hit);
    } else {
      react_to_miss(play, blow, hero);
    }
  }
}

}  // namespace

void strike(Play& play, EffectSource source, const CombatantRef& target, const effect::Strike& how) {
  if (!is_hostile_to(source, target) || !is_present(play.state, target) ||
      !is_present(play.state, *source.user))
    return;
  source.is_blow = true;
  if (const auto* foe = std::get_if<FoeRef>(&target)) {
    hero_strikes(play, source, *foe, how);
  } else {
    monster_strikes(play, source, std::get<HeroRef>(target), how);
  }
}

}  // namespace delvewick::game
