#include "game/rules/queries/odds.h"

#include "game/rules/queries/combatants.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::game {
namespace {

constexpr int fear_penalty = 3;
constexpr int ambush_bonus = 4;

int average_speed(Situation now, const std::vector<CombatantRef>& side) {
  int total = 0;
  for (const CombatantRef& who : side) total += speed_of(now, who);
  return side.empty() ? 0 : total / static_cast<int>(side.size());
}

}  // namespace

bool at_close_quarters(const Fight& fight, int rank) {
  const auto manned = [](const Rank& nearer) { return nearer.present() > 0; };
  return std::count_if(fight.ranks.begin(), fight.ranks.begin() + rank, manned) < 2;
}

bool can_reach(Situation now, int hero, int rank) {
  const Fight& fight = *now.state.fight;
  if (fight.stances[hero].hidden || weapon_of(now.content, now.state.party.heroes[hero]).reach) return true;
  return in_front_row(now.state.party, hero) && at_close_quarters(fight, rank);
}

bool is_held(Situation now) {
  if (now.state.held_turns > 0) return true;
  for (const Rank& rank : now.state.fight->ranks) {
    if (!now.content.monsters[rank.kind].traits.has(Trait::holds)) continue;
    if (std::ranges::any_of(rank.foes,
                            [](const Foe& foe) { return foe.is_present() && can_act(foe.statuses); }))
      return true;
  }
  return false;
}

int hero_hit_chance(Situation now, int hero, const FoeRef& foe) {
  const Foe& target = foe_at(now.state, foe);
  if (!can_act(target.statuses)) return clamp_chance(100);
  const Hero& striker = now.state.party.heroes[hero];
  const Stance& stance = now.state.fight->stances[hero];
  const MonsterKind& kind = now.content.monsters[foe.kind];
  const CombatStats combat_stats = combat_stats_of(now.content, striker);

  const int attack = combat_stats.attack_bonus + stance.boosts.stats[Stat::attack] +
                     (stance.hidden ? ambush_bonus : 0) -
                     (striker.statuses.has(Status::afraid) ? fear_penalty : 0);
  int chance = 5 * (attack + kind.armour_class - target.boosts.stats[Stat::armour] + 2);
  if (kind.traits.has(Trait::flying) && !combat_stats.reach) chance -= now.content.tuning.flying_penalty;
  if (kind.traits.has(Trait::unseen) && !is_blessed(now, Blessing::true_sight))
    chance -= now.content.tuning.unseen_penalty;
  return clamp_chance(chance);
}

int foe_hit_chance(Situation now, const FoeRef& foe, int hero) {
  if (!can_act(now.state.party.heroes[hero].statuses)) return clamp_chance(100);
  const Foe& striker = foe_at(now.state, foe);
  const int attack = now.content.monsters[foe.kind].level + striker.boosts.stats[Stat::attack] -
                     (striker.statuses.has(Status::afraid) ? fear_penalty : 0);
  return clamp_chance(5 * (attack + armour_class(now, hero)));
}

int speed_of(Situation now, const CombatantRef& who) {
  if (const auto* foe = std::get_if<FoeRef>(&who)) {
    const MonsterKind& kind = now.content.monsters[foe->kind];
    return kind.speed + kind.level / 4 + foe_at(now.state, *foe).boosts.stats[Stat::speed];
  }
  const int hero = std::get<HeroRef>(who).index;
  return combat_stats_of(now.content, now.state.party.heroes[hero]).speed +
         now.state.fight->stances[hero].boosts.stats[Stat::speed];
}

int hit_chance(Situation now, int hero, int rank) {
  return hero_hit_chance(now, hero, victim_in(*now.state.fight, rank));
}

int chance_to_be_hit(Situation now, int hero, int rank) {
  return foe_hit_chance(now, victim_in(*now.state.fight, rank), hero);
}

int flee_chance(Situation now) {
  const Fight& fight = *now.state.fight;
  if (is_held(now)) return 0;
  if (fight.surprise == Surprise::monsters && fight.round == 0) return 100;
  const int lead = average_speed(now, standing_heroes(now.state.party)) - average_speed(now, all_foes(fight));
  return clamp_chance(now.content.tuning.flee_chance + 4 * lead + 15 * fight.failed_escapes);
}

int hide_chance(Situation now, int hero) {
  const Hero& hider = now.state.party.heroes[hero];
  return clamp_chance(now.content.tuning.hide_chance +
                      5 * attribute_bonus(hider.attributes[Attribute::agility]) +
                      3 * (talent_level(now.content, hider, Talent::hide) - now.state.depth));
}

int dispel_chance(Situation now, int hero, int rank) {
  const MonsterKind& kind = now.content.monsters[now.state.fight->ranks[rank].kind];
  if (kind.family != Family::undead || kind.is_boss()) return 0;
  const int level = talent_level(now.content, now.state.party.heroes[hero], Talent::dispel);
  // Capped at 60%, or dispelling alone would win every fight against the undead.
  return std::clamp(now.content.tuning.dispel_chance + 5 * (level - kind.level), 5, 60);
}

}  // namespace delvewick::game
