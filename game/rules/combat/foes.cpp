#include "game/rules/combat/foes.h"

#include <algorithm>

#include "game/rules/combat/odds.h"
#include "game/rules/heroes.h"
#include "game/rules/powers/health.h"
#include "game/rules/powers/powers.h"
#include "game/rules/tactics.h"

namespace delvewick::game {
namespace {

constexpr int rising_chance = 50;
constexpr int rout_chance = 35;

// Where a newcomer would stand: with its own kind, or in a new rank at the back.
std::optional<int> rank_with_room(Situation now, const MonsterId& kind) {
  const Fight& fight = *now.state.fight;
  if (fight.reinforcements >= now.content.tuning.most_reinforcements) return std::nullopt;
  const std::vector<int> ranks = present_ranks(fight);
  for (const int rank : ranks) {
    if (fight.ranks[rank].kind == kind && fight.ranks[rank].present() < now.content.tuning.largest_rank)
      return rank;
  }
  if (std::ssize(ranks) >= most_ranks(now.state.depth)) return std::nullopt;
  return static_cast<int>(fight.ranks.size());
}

void use_ability(Play& play, const FoeRef& foe, const Ability& ability, int phase, int target) {
  play.emit(AbilityUsed{foe, ability.verb, phase});
  use_power(play, source_of(play, foe), ability.power, target);
}

bool wants_to_flee(Play& play, const FoeRef& who, const MonsterKind& kind) {
  if (kind.is_boss() || kind.traits.has(Trait::rooted)) return false;
  const Foe& foe = foe_at(play.state, who);
  if (!foe.loot.empty()) return true;
  int came = 0;
  int left = 0;
  for (const Rank& rank : play.state.fight->ranks) {
    came += static_cast<int>(rank.foes.size());
    left += rank.present();
  }
  const bool routed = kind.traits.has(Trait::cowardly) && 3 * left <= came;
  return (routed || foe.statuses.has(Status::afraid)) && random_stream_for(play.state).chance(rout_chance);
}

void make_attack(Play& play, const FoeRef& foe, const Attack& attack, bool ranged) {
  Random& dice = random_stream_for(play.state);
  const HeroRef hero = random_hero(play, !ranged);
  const bool hits = dice.chance(foe_hit_chance(play, foe, hero.index));
  play.emit(Attacked{foe, hero, attack.verb, 1, hits ? 1 : 0});
  if (!hits) return;
  const EffectSource source = source_of(play, foe);
  const CombatantRef target = hero;
  hurt(play, source, target, roll(attack.damage, dice) + foe_at(play.state, foe).boosts.stats[Stat::damage],
       attack.element);
  apply_effects(play, source, {&target, 1}, attack.on_hit);
}

}  // namespace

Foe make_foe(Play& play, const MonsterKind& kind) {
  const int excess = std::max(0, play.state.depth - play.tuning.amulet_depth);
  const int hit_points =
      std::max(1, percent_of(roll(kind.hit_points, play.state.streams.fight), 100 + 12 * excess));
  Foe foe{hit_points, hit_points};
  foe.boosts.stats[Stat::attack] = excess / 2;
  foe.boosts.stats[Stat::damage] = 2 * excess;
  return foe;
}

void reinforce(Play& play, const MonsterKind& kind, int count) {
  Fight& fight = *play.state.fight;
  const std::optional<int> rank = rank_with_room(play, kind.id);
  if (!rank || count <= 0) return;
  if (!has_place(fight.ranks, *rank)) fight.ranks.push_back({kind.id});
  std::vector<Foe> newcomers;
  while (std::ssize(newcomers) < count && fight.ranks[*rank].present() < play.tuning.largest_rank &&
         fight.reinforcements < play.tuning.most_reinforcements) {
    newcomers.push_back(make_foe(play, kind));
    fight.ranks[*rank].foes.push_back(newcomers.back());
    ++fight.reinforcements;
  }
  play.emit(FoesJoined{kind.id, *rank, std::move(newcomers)});
}

void take_turn(Play& play, const FoeRef& foe, bool ambush) {
  const MonsterKind& kind = play.content.monsters[foe.kind];
  if (!ambush && wants_to_flee(play, foe, kind)) {
    flee(play, foe);
    return;
  }
  if (!ambush && trigger_ability(play, foe, AbilityTiming::turn)) return;
  const bool ranged = kind.traits.has(Trait::ranged);
  if (!ranged && !at_close_quarters(*play.state.fight, foe.rank)) return;
  for (const Attack& attack : kind.attacks) {
    if (anyone_standing(play.party.heroes) && is_present(play.state, foe))
      make_attack(play, foe, attack, ranged);
  }
}

bool trigger_ability(Play& play, const FoeRef& foe, AbilityTiming trigger, std::optional<int> target) {
  const MonsterKind& kind = play.content.monsters[foe.kind];
  const int phase = foe_at(play.state, foe).phase;
  for (const Ability& ability : phase == 0 ? kind.abilities : kind.phases[phase - 1].abilities) {
    if (ability.trigger != trigger) continue;
    if (ability.is_spell && foe_at(play.state, foe).statuses.has(Status::silenced)) continue;
    const auto* summon = ability.power.find<effect::Summon>();
    if (summon != nullptr && !rank_with_room(play, summon->monster)) continue;
    if (!random_stream_for(play.state).chance(ability.chance)) continue;
    use_ability(play, foe, ability, 0, target.value_or(anyone));
    return true;
  }
  return false;
}

void react_to_wound(Play& play, const FoeRef& foe, Element element) {
  if (element == Element::fire || element == Element::acid) foe_at(play.state, foe).seared = true;
  const std::vector<BossPhase>& phases = play.content.monsters[foe.kind].phases;
  while (is_present(play.state, foe)) {
    Foe& boss = foe_at(play.state, foe);
    if (!has_place(phases, boss.phase)) return;
    const BossPhase& next = phases[boss.phase];
    if (boss.hit_points >= percent_of(boss.max_hit_points, next.below_percent)) return;
    use_ability(play, foe, next.opening, ++boss.phase, anyone);
  }
}

bool rises_again(Play& play, const FoeRef& foe, Element element) {
  Foe& fallen = foe_at(play.state, foe);
  if (!play.content.monsters[foe.kind].traits.has(Trait::rises) || fallen.has_risen) return false;
  if (element == Element::fire || element == Element::holy ||
      !random_stream_for(play.state).chance(rising_chance))
    return false;
  fallen.has_risen = true;
  play.emit(Acted{foe, CombatAction::rises});
  heal(play, foe, std::max(1, fallen.max_hit_points / 2));
  return true;
}

void flee(Play& play, const FoeRef& foe) {
  if (!is_present(play.state, foe)) return;
  foe_at(play.state, foe).gone = true;
  play.emit(Acted{foe, CombatAction::flees});
}

}  // namespace delvewick::game
