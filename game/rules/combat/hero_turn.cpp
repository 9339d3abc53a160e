#include "game/rules/combat/hero_turn.h"

#include "game/rules/powers/casting.h"
#include "game/rules/powers/powers.h"
#include "game/rules/powers/strikes.h"
#include "game/rules/powers/tactical_effects.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/skills.h"
#include "game/rules/queries/tactics.h"

namespace delvewick::game {
namespace {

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
    foe.statuses = {Life::dead};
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
    const Fight& fight = *play.state.fight;
    int rank = *rank_or_next(fight, order.rank);
    if (!can_reach(play, hero, rank)) rank = present_ranks(fight).front();
    if (!can_reach(play, hero, rank)) return false;
    strike(play, source_of(play, HeroRef{hero}), victim_in(fight, rank));
    return true;
  }

  bool operator()(const order::UseSkill& order) const {
    const Aim aim = play.content.skills[order.skill].power.aim;
    int target = target_or_next(*play.state.fight, aim, order.target);
    if (why_not_use_skill(play, hero, order.skill, target) == Refusal::out_of_reach)
      target = present_ranks(*play.state.fight).front();
    if (why_not_use_skill(play, hero, order.skill, target)) return false;
    use_skill(play, hero, order.skill, target);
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
    if (play.state.streams.fight.chance(hide_chance(play, hero))) {
      hide(play, hero);
    } else {
      play.emit(Acted{HeroRef{hero}, CombatAction::fails_to_hide});
    }
    return true;
  }
  // Guarding, swapping and running are settled as the round begins.
  bool operator()(const auto&) const { return true; }
};

bool reveals_hero(Play& play, int hero, const Order& order) {
  const auto* use = std::get_if<order::UseSkill>(&order);
  const bool is_seen = use ? is_hostile(play.content.skills[use->skill].power.aim)
                           : is<order::FightRank, order::Cast, order::Dispel>(order);
  if (!is_seen || !play.state.fight->stances[hero].hidden || play.last_to_hide == hero) return false;
  return !has_rule(play, HeroRef{hero}, SpecialRule::stays_hidden) || play.state.streams.fight.chance(50);
}

}  // namespace

void execute_order(Play& play, int hero, const Order& order) {
  play.last_to_hide.reset();
  if (!std::visit(OrderExecutor{play, hero}, order)) play.emit(Acted{HeroRef{hero}, CombatAction::fizzles});
  if (reveals_hero(play, hero, order)) play.state.fight->stances[hero].hidden = false;
}

}  // namespace delvewick::game
