#include "game/rules/queries/odds.h"

#include "engine/core/variants.h"
#include "game/rules/queries/combatants.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/stalkers.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::game {
namespace {

constexpr int ambush_bonus = 4;

int average_speed(Situation situation, const std::vector<CombatantRef>& side) {
  int total = 0;
  for (const CombatantRef& who : side) total += speed_of(situation, who);
  return side.empty() ? 0 : total / static_cast<int>(side.size());
}

int hero_attack(Situation situation, int hero, const FoeRef& foe) {
  const Stance& stance = situation.state.fight->stances[hero];
  const MonsterKind& kind = situation.content.monsters[foe.kind];
  const CombatStats combat_stats = combat_stats_of(situation.content, situation.state.party.heroes[hero]);
  const int attack =
      combat_stats.attack_bonus + stance.boosts.stats[Stat::attack] + (stance.hidden ? ambush_bonus : 0);
  int chance = 5 * (attack + kind.armour_class - foe_at(situation.state, foe).boosts.stats[Stat::armour] + 2);
  if (kind.traits.has(Trait::flying) && !combat_stats.reach)
    chance -= situation.content.tuning.flying_penalty;
  if (kind.traits.has(Trait::unseen) && !is_blessed(situation, Blessing::true_sight))
    chance -= situation.content.tuning.unseen_penalty;
  return chance;
}

int unmodified_armour_class(Situation situation, int hero) {
  const Tuning& tuning = situation.content.tuning;
  int armour = combat_stats_of(situation.content, situation.state.party.heroes[hero]).armour_class;
  if (is_blessed(situation, Blessing::shield)) armour -= tuning.shield_armour;
  if (situation.state.fight) {
    const Stance& stance = situation.state.fight->stances[hero];
    armour -= stance.boosts.stats[Stat::armour] + (stance.guarding ? tuning.guard_armour : 0);
  }
  return armour;
}

int foe_attack(Situation situation, const FoeRef& foe, int hero) {
  const int attack =
      situation.content.monsters[foe.kind].level + foe_at(situation.state, foe).boosts.stats[Stat::attack];
  return 5 * (attack + unmodified_armour_class(situation, hero));
}

}  // namespace

bool at_close_quarters(const Fight& fight, int rank) { return ranks_ahead_of(fight, rank) < 2; }

bool is_shielded(Situation situation, const CombatantRef& who) {
  const State& state = situation.state;
  const auto shields = [&](const CombatantRef& one) {
    return can_act(statuses_of(state, one)) && has_rule(situation, one, SpecialRule::shields);
  };
  if (const auto* hero = std::get_if<HeroRef>(&who))
    return !in_front_row(state.party, hero->index) &&
           std::ranges::any_of(heroes_in(state.party, Row::front), shields);
  for (const int rank : present_ranks(*state.fight)) {
    if (rank == std::get<FoeRef>(who).rank) break;
    if (std::ranges::any_of(foes_in(*state.fight, rank), shields)) return true;
  }
  return false;
}

bool can_reach(Situation situation, int hero, int rank) {
  const Fight& fight = *situation.state.fight;
  if (fight.stances[hero].hidden || weapon_of(situation.content, situation.state.party.heroes[hero]).reach)
    return true;
  const bool is_near = in_front_row(situation.state.party, hero) && at_close_quarters(fight, rank) &&
                       !is_shielded(situation, FoeRef{fight.ranks[rank].kind, rank});
  return is_near || has_rule(situation, HeroRef{hero}, SpecialRule::reach);
}

bool outmatches(Situation situation, int monster_level) {
  const Tuning& tuning = situation.content.tuning;
  // The fallen count for nothing, so a battered party frightens fewer.
  int levels = 0;
  for (const Hero& hero : situation.state.party.heroes) levels += is_standing(hero.statuses) ? hero.level : 0;
  const int toughening = std::max(0, situation.state.depth - situation.content.outline.goal_depth);
  return levels >= largest_party * (monster_level + toughening + tuning.rout_levels);
}

int armour_class(Situation situation, int hero) {
  return unmodified_armour_class(situation, hero) -
         modifier_total(situation, Quantity::armour, {HeroRef{hero}});
}

int hit_chance(Situation situation, const EffectSource& blow, const CombatantRef& target, int bonus) {
  if (!can_act(statuses_of(situation.state, target))) return clamp_chance(100);
  const CombatantRef& user = *blow.user;
  const int chance = is<HeroRef>(user)
                         ? hero_attack(situation, std::get<HeroRef>(user).index, std::get<FoeRef>(target))
                         : foe_attack(situation, std::get<FoeRef>(user), std::get<HeroRef>(target).index);
  return clamp_chance(chance +
                      5 * (bonus + modifier_total(situation, Quantity::attack, {user, target, &blow}) -
                           modifier_total(situation, Quantity::armour, {target, user, &blow})));
}

int hero_hit_chance(Situation situation, int hero, const FoeRef& foe) {
  return hit_chance(situation, source_of(situation, HeroRef{hero}), foe);
}

int foe_hit_chance(Situation situation, const FoeRef& foe, int hero) {
  return hit_chance(situation, source_of(situation, foe), HeroRef{hero});
}

int landing_chance(Situation situation, const EffectSource& source, const CombatantRef& target, int chance,
                   const StatusId* status) {
  const bool is_hostile = is_hostile_to(source, target);
  if (source.user && !is_hostile) return chance;
  if (is_hostile)
    chance = changed_by(chance, modifier_total(situation, Quantity::status_chance,
                                               {*source.user, target, &source, {}, status}));
  const auto* hero = std::get_if<HeroRef>(&target);
  if (hero != nullptr && is_hostile && situation.state.fight->stances[hero->index].guarding)
    chance = percent_of(chance, guarded_percent(situation.content, source));
  if (chance >= 100) return 100;
  // Each level between them, and each point of luck, is worth a twentieth of the chance.
  int edge = std::clamp(source.level - level_of(situation, target), -10, 6);
  if (hero) edge -= attribute_bonus(situation.state.party.heroes[hero->index].attributes[Attribute::luck]);
  return std::min(95, percent_of(chance, 100 + 5 * edge));
}

int guarded_percent(const Content& content, const EffectSource& source) {
  const bool is_big_move = source.ability != nullptr && source.ability->winds_up();
  return is_big_move ? content.tuning.guard_big_move_percent : content.tuning.guard_damage_percent;
}

int speed_of(Situation situation, const CombatantRef& who) {
  const int change = modifier_total(situation, Quantity::speed, {who});
  if (const auto* foe = std::get_if<FoeRef>(&who)) {
    const MonsterKind& kind = situation.content.monsters[foe->kind];
    return kind.speed + kind.level / 4 + foe_at(situation.state, *foe).boosts.stats[Stat::speed] + change;
  }
  const int hero = std::get<HeroRef>(who).index;
  return combat_stats_of(situation.content, situation.state.party.heroes[hero]).speed +
         situation.state.fight->stances[hero].boosts.stats[Stat::speed] + change;
}

bool is_held(Situation situation) {
  if (fights_stalker(situation.state)) return false;
  const auto is_pinned = [&](const CombatantRef& hero) {
    return has_rule(situation, hero, SpecialRule::pinned);
  };
  if (std::ranges::any_of(standing_heroes(situation.state.party), is_pinned)) return true;
  if (situation.state.held_turns > 0) return true;
  for (const Rank& rank : situation.state.fight->ranks) {
    if (!situation.content.monsters[rank.kind].traits.has(Trait::holds)) continue;
    if (std::ranges::any_of(rank.foes,
                            [](const Foe& foe) { return foe.is_present() && can_act(foe.statuses); }))
      return true;
  }
  return false;
}

int hit_chance(Situation situation, int hero, int rank) {
  return hero_hit_chance(situation, hero, victim_in(*situation.state.fight, rank));
}

int chance_to_be_hit(Situation situation, int hero, int rank) {
  return foe_hit_chance(situation, victim_in(*situation.state.fight, rank), hero);
}

int flee_chance(Situation situation) {
  const Fight& fight = *situation.state.fight;
  if (fights_stalker(situation.state)) return 100;
  if (is_held(situation) || situation.content.tuning.bans.has(Ban::running)) return 0;
  if (fight.surprise == Surprise::monsters && fight.round == 0) return 100;
  const int lead = average_speed(situation, standing_heroes(situation.state.party)) -
                   average_speed(situation, all_foes(fight));
  return clamp_chance(situation.content.tuning.flee_chance + 4 * lead + 15 * fight.failed_escapes +
                      party_total(situation, Quantity::flee_chance));
}

int hide_chance(Situation situation, int hero) {
  const Hero& hider = situation.state.party.heroes[hero];
  return clamp_chance(situation.content.tuning.hide_chance +
                      5 * attribute_bonus(hider.attributes[Attribute::agility]) +
                      3 * (aptitude_level(situation.content, hider, Aptitude::hide) - situation.state.depth));
}

int dispel_chance(Situation situation, int hero, int rank) {
  const MonsterKind& kind = situation.content.monsters[situation.state.fight->ranks[rank].kind];
  if (kind.family != Family::undead || kind.is_boss() || kind.stalks) return 0;
  const int level = aptitude_level(situation.content, situation.state.party.heroes[hero], Aptitude::dispel);
  // Capped at 60%, or dispelling alone would win every fight against the undead.
  return std::clamp(situation.content.tuning.dispel_chance + 5 * (level - kind.level), 5, 60);
}

}  // namespace delvewick::game
