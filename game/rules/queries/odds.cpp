#include "game/rules/queries/odds.h"

#include "game/rules/queries/combatants.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::game {
namespace {

constexpr int fear_penalty = 3;
constexpr int ambush_bonus = 4;

int average_speed(Situation situation, const std::vector<CombatantRef>& side) {
  int total = 0;
  for (const CombatantRef& who : side) total += speed_of(situation, who);
  return side.empty() ? 0 : total / static_cast<int>(side.size());
}

}  // namespace

bool at_close_quarters(const Fight& fight, int rank) {
  const auto manned = [](const Rank& nearer) { return nearer.present() > 0; };
  return std::count_if(fight.ranks.begin(), fight.ranks.begin() + rank, manned) < 2;
}

bool can_reach(Situation situation, int hero, int rank) {
  const Fight& fight = *situation.state.fight;
  if (fight.stances[hero].hidden || weapon_of(situation.content, situation.state.party.heroes[hero]).reach)
    return true;
  return in_front_row(situation.state.party, hero) && at_close_quarters(fight, rank);
}

bool is_held(Situation situation) {
  if (situation.state.held_turns > 0) return true;
  for (const Rank& rank : situation.state.fight->ranks) {
    if (!situation.content.monsters[rank.kind].traits.has(Trait::holds)) continue;
    if (std::ranges::any_of(rank.foes,
                            [](const Foe& foe) { return foe.is_present() && can_act(foe.statuses); }))
      return true;
  }
  return false;
}

int hero_hit_chance(Situation situation, int hero, const FoeRef& foe) {
  const Foe& target = foe_at(situation.state, foe);
  if (!can_act(target.statuses)) return clamp_chance(100);
  const Hero& striker = situation.state.party.heroes[hero];
  const Stance& stance = situation.state.fight->stances[hero];
  const MonsterKind& kind = situation.content.monsters[foe.kind];
  const CombatStats combat_stats = combat_stats_of(situation.content, striker);

  const int attack = combat_stats.attack_bonus + stance.boosts.stats[Stat::attack] +
                     (stance.hidden ? ambush_bonus : 0) -
                     (striker.statuses.has(Status::afraid) ? fear_penalty : 0);
  int chance = 5 * (attack + kind.armour_class - target.boosts.stats[Stat::armour] + 2);
  if (kind.traits.has(Trait::flying) && !combat_stats.reach)
    chance -= situation.content.tuning.flying_penalty;
  if (kind.traits.has(Trait::unseen) && !is_blessed(situation, Blessing::true_sight))
    chance -= situation.content.tuning.unseen_penalty;
  return clamp_chance(chance);
}

int foe_hit_chance(Situation situation, const FoeRef& foe, int hero) {
  if (!can_act(situation.state.party.heroes[hero].statuses)) return clamp_chance(100);
  const Foe& striker = foe_at(situation.state, foe);
  const int attack = situation.content.monsters[foe.kind].level + striker.boosts.stats[Stat::attack] -
                     (striker.statuses.has(Status::afraid) ? fear_penalty : 0);
  return clamp_chance(5 * (attack + armour_class(situation, hero)));
}

int speed_of(Situation situation, const CombatantRef& who) {
  if (const auto* foe = std::get_if<FoeRef>(&who)) {
    const MonsterKind& kind = situation.content.monsters[foe->kind];
    return kind.speed + kind.level / 4 + foe_at(situation.state, *foe).boosts.stats[Stat::speed];
  }
  const int hero = std::get<HeroRef>(who).index;
  return combat_stats_of(situation.content, situation.state.party.heroes[hero]).speed +
         situation.state.fight->stances[hero].boosts.stats[Stat::speed];
}

int hit_chance(Situation situation, int hero, int rank) {
  return hero_hit_chance(situation, hero, victim_in(*situation.state.fight, rank));
}

int chance_to_be_hit(Situation situation, int hero, int rank) {
  return foe_hit_chance(situation, victim_in(*situation.state.fight, rank), hero);
}

int flee_chance(Situation situation) {
  const Fight& fight = *situation.state.fight;
  if (is_held(situation)) return 0;
  if (fight.surprise == Surprise::monsters && fight.round == 0) return 100;
  const int lead = average_speed(situation, standing_heroes(situation.state.party)) -
                   average_speed(situation, all_foes(fight));
  return clamp_chance(situation.content.tuning.flee_chance + 4 * lead + 15 * fight.failed_escapes);
}

int hide_chance(Situation situation, int hero) {
  const Hero& hider = situation.state.party.heroes[hero];
  return clamp_chance(situation.content.tuning.hide_chance +
                      5 * attribute_bonus(hider.attributes[Attribute::agility]) +
                      3 * (aptitude_level(situation.content, hider, Aptitude::hide) - situation.state.depth));
}

int dispel_chance(Situation situation, int hero, int rank) {
  const MonsterKind& kind = situation.content.monsters[situation.state.fight->ranks[rank].kind];
  if (kind.family != Family::undead || kind.is_boss()) return 0;
  const int level = aptitude_level(situation.content, situation.state.party.heroes[hero], Aptitude::dispel);
  // Capped at 60%, or dispelling alone would win every fight against the undead.
  return std::clamp(situation.content.tuning.dispel_chance + 5 * (level - kind.level), 5, 60);
}

}  // namespace delvewick::game
