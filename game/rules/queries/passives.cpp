#include "game/rules/queries/passives.h"

#include <algorithm>

#include "engine/core/variants.h"
#include "game/rules/queries/heroes.h"

namespace delvewick::game {
namespace {

bool hero_has_posture(Situation situation, int index, Posture posture) {
  const State& state = situation.state;
  const Hero& hero = state.party.heroes[index];
  switch (posture) {
    case Posture::guarding:
      return state.fight && state.fight->stances[index].guarding;
    case Posture::hidden:
      return state.fight && state.fight->stances[index].hidden;
    case Posture::targeted:
      return state.fight && std::ranges::any_of(present_ranks(*state.fight), [&](int rank) {
               return is_aimed_at(situation, rank, index);
             });
    case Posture::alone:
      return std::ranges::count_if(state.party.heroes, is_standing, &Hero::statuses) == 1;
    case Posture::leader:
      return std::ranges::find_if(state.party.heroes, is_standing, &Hero::statuses) -
                 state.party.heroes.begin() ==
             index;
    case Posture::has_shield:
      return hero.gear[Slot::shield].has_value();
    case Posture::ranged:
      return weapon_of(situation.content, hero).reach;
    default:
      return false;
  }
}

bool foe_has_posture(Situation situation, const FoeRef& foe, Posture posture) {
  const Rank& rank = situation.state.fight->ranks[foe.rank];
  switch (posture) {
    case Posture::winding_up:
      return has_big_move(situation, foe.rank);
    case Posture::alone:
      return rank.present() == 1;
    case Posture::leader:
      return std::ranges::find_if(rank.foes, &Foe::is_present) - rank.foes.begin() == foe.index;
    case Posture::boss:
      return situation.content.monsters[foe.kind].is_boss();
    case Posture::ranged:
      return situation.content.monsters[foe.kind].traits.has(Trait::ranged);
    default:
      return false;
  }
}

bool has_posture(Situation situation, const CombatantRef& who, Posture posture) {
  const Statuses& statuses = statuses_of(situation.state, who);
  if (posture == Posture::helpless) return !can_act(statuses);
  if (posture == Posture::afflicted) {
    return std::ranges::any_of(statuses.active, [&](const ActiveStatus& status) {
      return !situation.content.statuses[status.kind].is_helpful;
    });
  }
  const auto* foe = std::get_if<FoeRef>(&who);
  return foe ? foe_has_posture(situation, *foe, posture)
             : hero_has_posture(situation, std::get<HeroRef>(who).index, posture);
}

bool is_in_front(const State& state, const CombatantRef& who) {
  const auto* foe = std::get_if<FoeRef>(&who);
  return foe ? ranks_ahead_of(*state.fight, foe->rank) == 0
             : in_front_row(state.party, std::get<HeroRef>(who).index);
}

bool fits_action(const CombatCondition& condition, const EffectSource* action) {
  if (!condition.by && !condition.skill) return true;
  if (action == nullptr) return false;
  if (condition.skill && (action->means != Means::skill || action->id != condition.skill->name)) return false;
  return !condition.by || action->means == *condition.by ||
         (*condition.by == Means::weapon && action->is_blow);
}

// Keeps the rules' sums far from overflowing, whatever a mod piles up.
constexpr int greatest_total = 2000;

int total_of(Situation situation, const HeldPassive& held, Quantity quantity,
             const Circumstances& circumstances) {
  int total = 0;
  for (const Modifier& modifier : held.passive.modifiers) {
    if (modifier.quantity == quantity && holds(situation, modifier.condition, circumstances))
      total = std::clamp(total + modifier.amount * held.strength, -greatest_total, greatest_total);
  }
  return total;
}

}  // namespace

bool passes(Situation situation, const CombatantTest& test, const CombatantRef& who) {
  const Statuses& statuses = statuses_of(situation.state, who);
  if ((test.has && !statuses.has(*test.has)) || (test.lacks && statuses.has(*test.lacks))) return false;
  const int health = health_percent(situation.state, who);
  if (health >= test.below || health < test.at_least) return false;
  if (test.row && is_in_front(situation.state, who) != (*test.row == Row::front)) return false;
  if (test.family) {
    const auto* foe = std::get_if<FoeRef>(&who);
    if ((foe ? situation.content.monsters[foe->kind].family : Family::humanoid) != *test.family) return false;
  }
  return std::ranges::all_of(every<Posture>(), [&](Posture posture) {
    if (!test.is.has(posture) && !test.is_not.has(posture)) return true;
    return has_posture(situation, who, posture) == test.is.has(posture);
  });
}

bool holds(Situation situation, const CombatCondition& condition, const Circumstances& circumstances) {
  if (condition.element && condition.element != circumstances.element) return false;
  if (condition.status && (circumstances.status == nullptr || *circumstances.status != *condition.status))
    return false;
  if (!fits_action(condition, circumstances.action)) return false;
  if (condition.from_round > 0 || condition.until_round) {
    const int round = situation.state.fight ? situation.state.fight->present_round() : 0;
    if (round < std::max(1, condition.from_round) || round > condition.until_round.value_or(round))
      return false;
  }
  if (condition.other && (!circumstances.other || !passes(situation, *condition.other, *circumstances.other)))
    return false;
  return !condition.self || passes(situation, *condition.self, circumstances.self);
}

int modifier_total(Situation situation, Quantity quantity, const Circumstances& circumstances) {
  int total = 0;
  for_each_passive(situation, circumstances.self, [&](const HeldPassive& held) {
    total = std::clamp(total + total_of(situation, held, quantity, circumstances), -greatest_total,
                       greatest_total);
  });
  return total;
}

int party_total(Situation situation, Quantity quantity) {
  int total = 0;
  bool is_first = true;
  for (const CombatantRef& hero : standing_heroes(situation.state.party)) {
    for_each_passive(situation, hero, [&](const HeldPassive& held) {
      if (is_first || held.origin != PassiveOrigin::relic)
        total =
            std::clamp(total + total_of(situation, held, quantity, {hero}), -greatest_total, greatest_total);
    });
    is_first = false;
  }
  return total;
}

bool has_rule(Situation situation, const CombatantRef& who, SpecialRule rule) {
  bool found = false;
  for_each_passive(situation, who,
                   [&](const HeldPassive& held) { found = found || held.passive.rules.has(rule); });
  return found;
}

bool is_immune(Situation situation, const CombatantRef& who, const StatusId& status) {
  bool found = false;
  for_each_passive(situation, who, [&](const HeldPassive& held) {
    found = found || std::ranges::count(held.passive.defences.immune_to, status) > 0;
  });
  return found;
}

Impact impact_on(Situation situation, const CombatantRef& who, Element element) {
  const State& state = situation.state;
  bool resists = false;
  bool is_weak = false;
  if (const auto* foe = std::get_if<FoeRef>(&who)) {
    resists = foe_at(state, *foe).boosts.resists.has(element);
  } else if (state.fight) {
    resists = state.fight->stances[std::get<HeroRef>(who).index].boosts.resists.has(element);
  }
  for_each_passive(situation, who, [&](const HeldPassive& held) {
    resists = resists || held.passive.defences.resists.has(element);
    is_weak = is_weak || held.passive.defences.weak_to.has(element);
  });
  if (resists == is_weak) return Impact::normal;
  return resists ? Impact::resisted : Impact::weakness;
}

Defences defences_of(const Content& content, const Hero& hero) {
  Defences all;
  for_each_own_passive(content, hero, [&](const HeldPassive& held) {
    const Defences& defences = held.passive.defences;
    all.resists.add_all(defences.resists);
    all.weak_to.add_all(defences.weak_to);
    for (const StatusId& status : defences.immune_to) {
      if (std::ranges::count(all.immune_to, status) == 0) all.immune_to.push_back(status);
    }
  });
  return all;
}

}  // namespace delvewick::game
