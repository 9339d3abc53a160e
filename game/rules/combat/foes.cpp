#include "game/rules/combat/foes.h"

#include <algorithm>

#include "game/rules/powers/health.h"
#include "game/rules/powers/monster_powers.h"
#include "game/rules/powers/powers.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::game {
namespace {

constexpr int rout_chance = 35;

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

}  // namespace delvewick::game
