#include "game/scenes/combat/round_preview.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "game/rules/queries/damage.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/power_checks.h"
#include "game/rules/queries/skills.h"
#include "game/scenes/combat/order_targets.h"

namespace delvewick::scenes {
namespace {

using namespace game;

// A quick ability may come before a quick skill.
bool is_sure_to_be_later(Situation situation, int rank) {
  const Ability* ability = intended_ability(situation, rank);
  return ability == nullptr || !ability->is_quick || situation.state.fight->ranks[rank].intent.winding_up;
}

bool is_sure_to_act(Situation situation, int hero) {
  return can_act(situation.state.party.heroes[hero].statuses) &&
         !has_rule(situation, HeroRef{hero}, SpecialRule::confused) &&
         !has_rule(situation, HeroRef{hero}, SpecialRule::afraid);
}

void inflict_if_sure(const Content& content, State& state, const EffectSource& source,
                     const CombatantRef& target, const effect::Inflict& what) {
  const Situation situation{content, state};
  const StatusKind& kind = content.statuses[what.status];
  if (statuses_of(state, target).has(kind.id) || is_immune(situation, target, kind.id) ||
      kind.passive.rules.has(SpecialRule::petrified) ||
      landing_chance(situation, source, target, what.chance, &kind.id) < 100)
    return;
  const int strength = what.strength.value_or(kind.strength) +
                       source.level * what.strength_per_level.value_or(kind.strength_per_level);
  vitals_of(state, target)
      .statuses.active.push_back({kind.id, what.turns.value_or(kind.turns), strength, kind.passive.rules});
}

// What poison, a doom and the like will do as the round ends.
int damage_from_statuses(Situation situation, int hero) {
  const CombatantRef who = HeroRef{hero};
  int damage = 0;
  for (const ActiveStatus& status : statuses_of(situation.state, who).active) {
    EffectSource source = source_of(situation, who, Means::passive);
    source.strength = status.strength;
    for (const Reaction& reaction : situation.content.statuses[status.kind].passive.reactions) {
      const bool is_due = reaction.on == ReactionEvent::round_end ||
                          (reaction.on == ReactionEvent::expire && status.turns == 1);
      const Clause& clause = reaction.clause;
      if (is_due && clause.to == Recipient::self && holds(situation, clause.condition, {who}))
        add_capped(damage,
                   percent_of(expected_damage(situation, source, who, clause.effects), clause.chance));
    }
  }
  return damage;
}

// Of one rank's damage to a hero. Each blow lands or not, and its dice vary by about a third.
double variance_of(Situation situation, int rank, const Forecast& forecast, int hero) {
  const Fight& fight = *situation.state.fight;
  const Ability* ability = forecast.ability;
  double blows = forecast.performers;
  double lands = 1;
  if (ability == nullptr || ability->power.find<effect::Strike>() != nullptr) {
    blows *= static_cast<double>(
        std::max<std::size_t>(1, situation.content.monsters[fight.ranks[rank].kind].attacks.size()));
    lands = std::max(1, foe_hit_chance(situation, victim_in(fight, rank), hero)) / 100.0;
  }
  if (fight.ranks[rank].intent.target == anyone && (ability == nullptr || ability->power.aim == Aim::foe))
    lands /= std::max(1.0, static_cast<double>(std::ranges::count(forecast.is_target, true)));
  const double each = forecast.damage[hero] / (blows * lands);
  return blows * lands * each * each * (1 - lands + 1.0 / 9);
}

}  // namespace

RoundPreview::RoundPreview(Situation situation, std::span<const Order> orders)
    : content_{&situation.content} {
  state_.difficulty = situation.state.difficulty;
  state_.party = situation.state.party;
  state_.depth = situation.state.depth;
  state_.fight = situation.state.fight;
  std::iota(places_.begin(), places_.end(), 0);

  std::vector<Order> all(state_.party.heroes.size(), order::FightRank{});
  for (int hero = 0; hero < std::ssize(orders); ++hero) {
    if (can_act(state_.party.heroes[hero].statuses)) all[hero] = orders[hero];
  }
  apply_swaps(all);
  for (int hero = 0; hero < std::ssize(all); ++hero) {
    if (is<order::Guard>(all[hero])) state_.fight->stances[hero].guarding = true;
    if (const auto* use = std::get_if<order::UseSkill>(&all[hero])) apply_skill(hero, *use);
  }
  make_forecasts();
  for (int place = 0; place < std::ssize(all); ++place) threats_[place] = threat_at(place);
}

void RoundPreview::apply_swaps(std::vector<Order>& orders) {
  std::array<bool, largest_party> moved{};
  for (int hero = 0; hero < std::ssize(orders); ++hero) {
    const auto* swap = std::get_if<order::Swap>(&orders[hero]);
    if (swap == nullptr || moved[hero] || moved[swap->with]) continue;
    const int other = swap->with;
    moved[hero] = moved[other] = true;
    follow_swap(situation(), orders, hero, other);
    std::swap(state_.party.heroes[hero], state_.party.heroes[other]);
    std::swap(state_.fight->stances[hero], state_.fight->stances[other]);
    std::swap(places_[hero], places_[other]);
    if (has_rule(situation(), HeroRef{other}, SpecialRule::guards_on_swap))
      state_.fight->stances[other].guarding = true;
  }
}

void RoundPreview::apply_skill(int hero, const order::UseSkill& use) {
  const Skill& skill = content_->skills[use.skill];
  if (!skill.is_quick || !is_sure_to_act(situation(), hero) ||
      why_not_use_skill(situation(), hero, use.skill, use.target))
    return;
  const EffectSource source = skill_source(situation(), hero, use.skill);
  for (const CombatantRef& target : targets_of_order(state_, hero, skill.power.aim, use.target)) {
    const auto* foe = std::get_if<FoeRef>(&target);
    if (foe != nullptr && skill.power.only && content_->monsters[foe->kind].family != *skill.power.only)
      continue;
    std::vector<Clause> clauses = skill.power.also;
    std::erase_if(clauses, [&](const Clause& clause) {
      return clause.chance < 100 || (clause.to != Recipient::self && clause.to != Recipient::other) ||
             !holds(situation(), clause.condition, {HeroRef{hero}, target, &source});
    });
    for (const Effect& what : skill.power.effects) apply_effect(source, target, what);
    for (const Clause& clause : clauses) {
      for (const Effect& what : clause.effects)
        apply_effect(source, clause.to == Recipient::self ? *source.user : target, what);
    }
  }
}

void RoundPreview::apply_effect(const EffectSource& source, const CombatantRef& target, const Effect& what) {
  Fight& fight = *state_.fight;
  const auto* foe = std::get_if<FoeRef>(&target);
  if (!is_present(state_, target) || (foe != nullptr && !is_sure_to_be_later(situation(), foe->rank))) return;
  if (is<effect::DrawAttacks>(what)) draw_attacks(std::get<HeroRef>(*source.user).index, target);
  if (const auto* inflict = what.find<effect::Inflict>())
    inflict_if_sure(*content_, state_, source, target, *inflict);
  if (foe == nullptr) {
    Stance& stance = fight.stances[std::get<HeroRef>(target).index];
    if (is<effect::Guard>(what) && can_act(statuses_of(state_, target))) stance.guarding = true;
    if (is<effect::Hide>(what)) stance.hidden = true;
    return;
  }
  if (has_rule(situation(), target, SpecialRule::steady)) return;
  if (is<effect::Interrupt>(what) && has_big_move(situation(), foe->rank) &&
      !intended_ability(situation(), foe->rank)->is_steady)
    fight.ranks[foe->rank].intent = {IntentKind::wait};
  if (const auto* shift = what.find<effect::Shift>()) {
    const auto [nearest, farthest] = std::ranges::minmax_element(fight.ranks, {}, &Rank::distance);
    fight.ranks[foe->rank].distance =
        shift->to == Row::front ? nearest->distance - 1 : farthest->distance + 1;
  }
}

void RoundPreview::draw_attacks(int hero, const CombatantRef& target) {
  Fight& fight = *state_.fight;
  const auto* foe = std::get_if<FoeRef>(&target);
  for (const int rank : present_ranks(fight)) {
    Intent& intent = fight.ranks[rank].intent;
    const Ability* ability = intended_ability(situation(), rank);
    const bool is_at_one = ability ? ability->power.aim == Aim::foe : intent.kind == IntentKind::attack;
    const bool is_meant = foe ? foe->rank == rank : intent.target == std::get<HeroRef>(target).index;
    if (!is_at_one || !is_meant || !is_sure_to_be_later(situation(), rank)) continue;
    intent.target = hero;
    fight.stances[hero].hidden = false;
  }
}

void RoundPreview::make_forecasts() {
  Fight& fight = *state_.fight;
  for (const int rank : present_ranks(fight)) {
    // A blow meant for a place whose hero is down or hidden falls on someone else.
    int& target = fight.ranks[rank].intent.target;
    const Ability* ability = intended_ability(situation(), rank);
    if (target != anyone && (ability == nullptr || ability->power.aim == Aim::foe) &&
        (!is_present(state_, HeroRef{target}) || fight.stances[target].hidden))
      target = anyone;
  }
  // What is only winding up lands after this round's guards have ended.
  State later = state_;
  for (Stance& stance : later.fight->stances) stance.guarding = false;
  for (Hero& hero : later.party.heroes)
    std::erase_if(hero.statuses.active, [](const ActiveStatus& status) { return status.turns == 1; });
  forecasts_.resize(fight.ranks.size());
  for (const int rank : present_ranks(fight))
    forecasts_[rank] = forecast_of({*content_, fight.ranks[rank].intent.winding_up ? later : state_}, rank);
}

Threat RoundPreview::threat_at(int place) const {
  const Hero& hero = state_.party.heroes[place];
  if (!is_standing(hero.statuses)) return {};
  Threat threat{.damage = damage_from_statuses(situation(), place)};
  double variance = 0;
  for (const int rank : present_ranks(*state_.fight)) {
    const Forecast& coming = forecasts_[rank];
    // A clause may harm those at whom nothing is aimed.
    if (!coming.is_target[place] && coming.damage[place] == 0) continue;
    if (coming.winding_up) {
      threat.is_aimed_at_next = true;
      add_capped(threat.next_damage, coming.damage[place]);
    } else {
      threat.is_aimed_at = true;
      threat.by_big_move = threat.by_big_move || has_big_move(situation(), rank);
      add_capped(threat.damage, coming.damage[place]);
      variance += variance_of(situation(), rank, coming, place);
    }
  }
  int absorbed = 0;
  for (const ActiveStatus& status : hero.statuses.active) {
    if (status.rules.has(SpecialRule::absorbs)) absorbed += 100 * status.strength;
  }
  threat.could_die = threat.damage + std::sqrt(variance) >= 100.0 * hero.hit_points + absorbed;
  threat.damage = std::max(0, threat.damage - absorbed);
  return threat;
}

}  // namespace delvewick::scenes
