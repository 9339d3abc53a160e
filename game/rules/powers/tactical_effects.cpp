#include "game/rules/powers/tactical_effects.h"

#include <algorithm>

#include "engine/core/variants.h"
#include "game/rules/powers/reactions.h"

namespace delvewick::game {
namespace {

void cancel_big_move(Play& play, const EffectSource& source, const FoeRef& foe) {
  play.emit(Interrupted{foe, intended_ability(play, foe.rank)->name});
  play.state.fight->ranks[foe.rank].intent = {IntentKind::wait};
  if (is_hostile_to(source, foe)) react(play, ReactionEvent::interrupt, {*source.user, foe, &source});
  react_each(play, ReactionEvent::interrupted, foes_in(*play.state.fight, foe.rank), source.user);
}

// Whether the intent is one blow, or several, at one hero.
bool can_be_drawn(Situation situation, int rank) {
  const Ability* ability = intended_ability(situation, rank);
  return ability ? ability->power.aim == Aim::foe
                 : situation.state.fight->ranks[rank].intent.kind == IntentKind::attack;
}

}  // namespace

void interrupt(Play& play, const EffectSource& source, const FoeRef& foe) {
  if (play.state.fight->ranks[foe.rank].present() == 0 || !has_big_move(play, foe.rank)) return;
  if (intended_ability(play, foe.rank)->is_steady || has_rule(play, foe, SpecialRule::steady)) {
    play.emit(EffectResisted{foe, Defence::immunity});
  } else {
    cancel_big_move(play, source, foe);
  }
}

void wear_down_big_move(Play& play, const EffectSource& source, const FoeRef& foe, int damage) {
  if (play.state.fight->ranks[foe.rank].present() == 0 || !has_big_move(play, foe.rank)) return;
  int& taken = play.state.fight->ranks[foe.rank].intent.damage_taken;
  add_capped(taken, damage);
  const int needed = intended_ability(play, foe.rank)->break_damage;
  if (needed > 0 && taken >= needed) cancel_big_move(play, source, foe);
}

void shift(Play& play, const CombatantRef& target, Row to) {
  if (has_rule(play, target, SpecialRule::steady)) {
    play.emit(EffectResisted{target, Defence::immunity});
    return;
  }
  if (const auto* hero = std::get_if<HeroRef>(&target)) {
    play.shifts.emplace_back(hero->index, to);
    return;
  }
  Fight& fight = *play.state.fight;
  const auto& foe = std::get<FoeRef>(target);
  std::vector<int> order = present_ranks(fight);
  if (fight.ranks[foe.rank].present() == 0 || (to == Row::front ? order.front() : order.back()) == foe.rank)
    return;
  std::erase(order, foe.rank);
  order.insert(to == Row::front ? order.begin() : order.end(), foe.rank);
  // Below zero, so that a rank that joins later stands at the back.
  for (int place = 0; place < std::ssize(order); ++place)
    fight.ranks[order[place]].distance = place - static_cast<int>(order.size());
  play.emit(RankShifted{foe.kind, foe.rank, to, std::move(order)});
}

void draw_attacks(Play& play, int hero, const CombatantRef& target) {
  Fight& fight = *play.state.fight;
  bool drew = false;
  for (const int rank : present_ranks(fight)) {
    int& aimed_at = fight.ranks[rank].intent.target;
    const auto* foe = std::get_if<FoeRef>(&target);
    const bool is_meant = foe ? foe->rank == rank : aimed_at == std::get<HeroRef>(target).index;
    if (!is_meant || aimed_at == hero || !can_be_drawn(play, rank)) continue;
    aimed_at = hero;
    drew = true;
  }
  if (!drew) return;
  fight.stances[hero].hidden = false;
  play.emit(Acted{HeroRef{hero}, CombatAction::draws_attacks});
}

void start_guarding(Play& play, int hero) {
  if (!can_act(play.hero(hero).statuses) || std::exchange(play.state.fight->stances[hero].guarding, true))
    return;
  play.emit(Acted{HeroRef{hero}, CombatAction::guards});
  react(play, ReactionEvent::guard, {HeroRef{hero}});
}

void hide(Play& play, int hero) {
  play.state.fight->stances[hero].hidden = true;
  play.last_to_hide = hero;
  play.emit(Acted{HeroRef{hero}, CombatAction::hides});
}

}  // namespace delvewick::game
