#include "game/rules/combat/foes.h"

#include <algorithm>

#include "game/rules/powers/monster_powers.h"
#include "game/rules/powers/powers.h"
#include "game/rules/powers/strikes.h"
#include "game/rules/queries/intents.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/recipients.h"

namespace delvewick::game {
namespace {

void attack(Play& play, const FoeRef& foe, int meant) {
  const bool is_melee = !play.content.monsters[foe.kind].traits.has(Trait::ranged);
  strike(play, source_of(play, foe), HeroRef{hero_to_strike(play, meant, is_melee)});
}

}  // namespace

void take_turn(Play& play, const FoeRef& foe) {
  // A copy, since a summons moves the ranks in memory.
  const Intent intent = play.state.fight->ranks[foe.rank].intent;
  const Ability* ability = intended_ability(play, foe.rank);
  const bool happens_once = ability != nullptr && (intent.winding_up || !ability->by_each);
  if (intent.kind == IntentKind::wait || (happens_once && intent.begun)) return;
  if (std::ranges::count(performers_in(play, foe.rank), CombatantRef{foe}) == 0) {
    const bool is_silenced =
        ability != nullptr && ability->is_spell && has_rule(play, foe, SpecialRule::silenced);
    play.emit(Acted{foe, is_silenced ? CombatAction::is_silenced : CombatAction::fizzles});
    return;
  }
  play.state.fight->ranks[foe.rank].intent.begun = true;
  if (intent.kind == IntentKind::flee) {
    flee(play, foe);
  } else if (!ability) {
    attack(play, foe, intent.target);
  } else if (intent.winding_up) {
    play.emit(WoundUp{foe, ability->wind_up_verb});
  } else {
    use_ability(play, foe, *ability,
                ability->power.aim == Aim::foe ? hero_to_strike(play, intent.target, ability->is_melee)
                                               : intent.target);
  }
}

void attack_anyone(Play& play, const FoeRef& foe) {
  if (play.content.monsters[foe.kind].traits.has(Trait::ranged) ||
      at_close_quarters(*play.state.fight, foe.rank))
    attack(play, foe, anyone);
}

int hero_to_strike(Play& play, int meant, bool is_melee) {
  if (meant != anyone && is_present(play.state, HeroRef{meant})) {
    const bool is_found =
        !play.state.fight->stances[meant].hidden ||
        std::ranges::count(exposed_heroes(play.state, is_melee), CombatantRef{HeroRef{meant}}) > 0;
    if (is_found) return meant;
  }
  return random_hero(play, is_melee).index;
}

}  // namespace delvewick::game
