#include "game/rules/combat/hero_turn.h"

#include "game/rules/powers/casting.h"
#include "game/rules/powers/health.h"
#include "game/rules/powers/monster_powers.h"
#include "game/rules/powers/powers.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::game {
namespace {

struct SwingResult {
  int swings = 0;
  int hits = 0;
  int damage = 0;
};

// Swings until the foe would fall, so that the rest are not wasted on it.
SwingResult swing_at(Play& play, int hero, const FoeRef& foe, int swings) {
  Random& dice = random_stream_for(play.state);
  const Stance& stance = play.state.fight->stances[hero];
  const Weapon& weapon = weapon_of(play.content, play.hero(hero));
  const Dice damage = combat_stats_of(play.content, play.hero(hero)).damage;
  const Impact impact = impact_on(defences_of(play, foe), weapon.element);
  const int chance = hero_hit_chance(play, hero, foe);
  int percent = stance.hidden ? play.tuning.ambush_damage_percent : 100;
  if (weapon.bane == play.content.monsters[foe.kind].family) percent *= 2;

  SwingResult flurry;
  while (flurry.swings < swings && after_impact(flurry.damage, impact) < foe_at(play.state, foe).hit_points) {
    ++flurry.swings;
    if (!dice.chance(chance)) continue;
    ++flurry.hits;
    flurry.damage += percent_of(std::max(1, roll(damage, dice) + stance.boosts.stats[Stat::damage]), percent);
  }
  return flurry;
}

void land_blows(Play& play, int hero, const FoeRef& foe, int damage) {
  const EffectSource source = source_of(play, HeroRef{hero});
  const Weapon& weapon = weapon_of(play.content, play.hero(hero));
  const CombatantRef target = foe;
  hurt(play, source, target, damage, weapon.element);
  if (!is_present(play.state, target)) return;

  if (has_aptitude(play.content, play.hero(hero), Aptitude::critical) &&
      !play.content.monsters[foe.kind].is_boss() &&
      random_stream_for(play.state)
          .chance(std::min(50, play.tuning.critical_chance_per_level *
                                   aptitude_level(play.content, play.hero(hero), Aptitude::critical)))) {
    play.emit(Acted{HeroRef{hero}, CombatAction::strikes_vitals});
    kill(play, source, target);
    return;
  }
  apply_effects(play, source, {&target, 1}, weapon.on_hit);
  if (!weapon.reach && is_present(play.state, target))
    trigger_ability(play, foe, AbilityTiming::struck, hero);
}

void strike(Play& play, int hero, int rank) {
  const Fight& fight = *play.state.fight;
  for (int swings = combat_stats_of(play.content, play.hero(hero)).swings;
       swings > 0 && can_act(play.hero(hero).statuses);) {
    const std::optional<int> next = rank_or_next(fight, rank);
    if (!next) return;
    rank = can_reach(play, hero, *next) ? *next : *rank_or_next(fight, 0);
    if (!can_reach(play, hero, rank)) {
      play.emit(Acted{HeroRef{hero}, CombatAction::fizzles});
      return;
    }
    const FoeRef foe = victim_in(fight, rank);
    const SwingResult flurry = swing_at(play, hero, foe, swings);
    swings -= flurry.swings;
    play.emit(Attacked{HeroRef{hero}, foe, "", flurry.swings, flurry.hits, fight.stances[hero].hidden});
    if (flurry.hits > 0) land_blows(play, hero, foe, flurry.damage);
  }
}

void dispel_rank(Play& play, int hero, int rank) {
  play.emit(Acted{HeroRef{hero}, CombatAction::dispels});
  const int chance = dispel_chance(play, hero, rank);
  for (const CombatantRef& who : foes_in(*play.state.fight, rank)) {
    if (!random_stream_for(play.state).chance(chance)) {
      play.emit(EffectResisted{who, chance > 0 ? Defence::luck : Defence::immunity});
      continue;
    }
    Foe& foe = foe_at(play.state, std::get<FoeRef>(who));
    foe.gone = true;
    foe.statuses = {Status::dead};
    foe.hit_points = 0;
    ++play.state.run_stats.kills;
    play.emit(Acted{who, CombatAction::is_dispelled});
  }
}

int target_or_next(const Fight& fight, Aim aim, int target) {
  return is_hostile(aim) ? rank_or_next(fight, target).value_or(0) : target;
}

// Returns false if the order can no longer be obeyed.
struct OrderExecutor {
  Play& play;
  int hero;

  bool operator()(const order::FightRank& order) const {
    strike(play, hero, order.rank);
    return true;
  }
  bool operator()(const order::Cast& order) const {
    const int target =
        target_or_next(*play.state.fight, play.content.spells[order.spell].power.aim, order.target);
    if (why_not_cast(play, hero, order.spell, target)) return false;
    cast(play, hero, order.spell, target);
    return true;
  }
  bool operator()(const order::UseItemInFight& order) const {
    const Item* item = item_at(play.party, order.item);
    const std::optional<Aim> aim = item ? apparent_aim(play.content, *item) : std::nullopt;
    if (!aim) return false;
    const int target = target_or_next(*play.state.fight, *aim, order.target);
    if (why_not_use(play, hero, order.item, target)) return false;
    use_item(play, hero, order.item, target);
    return true;
  }
  bool operator()(const order::Dispel& order) const {
    dispel_rank(play, hero, *rank_or_next(*play.state.fight, order.rank));
    return true;
  }
  bool operator()(order::Hide) const {
    const bool hidden = random_stream_for(play.state).chance(hide_chance(play, hero));
    play.state.fight->stances[hero].hidden = hidden;
    play.emit(Acted{HeroRef{hero}, hidden ? CombatAction::hides : CombatAction::fails_to_hide});
    return true;
  }
  // Parrying and running are settled as the round begins, and swapping as it ends.
  bool operator()(const auto&) const { return true; }
};

}  // namespace

void execute_order(Play& play, int hero, const Order& order) {
  if (!std::visit(OrderExecutor{play, hero}, order)) play.emit(Acted{HeroRef{hero}, CombatAction::fizzles});
  if (is<order::FightRank, order::Cast, order::Dispel>(order)) play.state.fight->stances[hero].hidden = false;
}

}  // namespace delvewick::game
