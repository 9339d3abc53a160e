#include "game/rules/queries/recipients.h"

#include <algorithm>

#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/heroes.h"

namespace delvewick::game {
namespace {

std::vector<CombatantRef> group_behind(const State& state, const CombatantRef& who) {
  if (const auto* hero = std::get_if<HeroRef>(&who))
    return in_front_row(state.party, hero->index) ? heroes_in(state.party, Row::back)
                                                  : std::vector<CombatantRef>{};
  const int rank = std::get<FoeRef>(who).rank;
  std::vector<int> ranks = present_ranks(*state.fight);
  std::erase(ranks, rank);
  const int next = ranks_ahead_of(*state.fight, rank);
  return has_place(ranks, next) ? foes_in(*state.fight, ranks[next]) : std::vector<CombatantRef>{};
}

}  // namespace

std::vector<CombatantRef> group_of(const State& state, const CombatantRef& who) {
  if (const auto* foe = std::get_if<FoeRef>(&who)) return foes_in(*state.fight, foe->rank);
  return heroes_in(state.party,
                   in_front_row(state.party, std::get<HeroRef>(who).index) ? Row::front : Row::back);
}

std::vector<CombatantRef> weakest_of(const State& state, const std::vector<CombatantRef>& combatants) {
  if (combatants.empty()) return {};
  return {
      std::ranges::min(combatants, {}, [&](const CombatantRef& who) { return health_percent(state, who); })};
}

std::vector<CombatantRef> exposed_heroes(const State& state, bool front_row_only) {
  std::vector<CombatantRef> heroes =
      front_row_only ? heroes_in(state.party, Row::front) : standing_heroes(state.party);
  const auto is_hidden = [&](const CombatantRef& who) {
    return state.fight && state.fight->stances[std::get<HeroRef>(who).index].hidden;
  };
  if (!std::ranges::all_of(heroes, is_hidden)) std::erase_if(heroes, is_hidden);
  return heroes;
}

std::vector<CombatantRef> possible_recipients(const State& state, Recipient to, const CombatantRef& self,
                                              const std::optional<CombatantRef>& other) {
  if (follows_other(to) && !other) return {};
  switch (to) {
    case Recipient::self:
      return {self};
    case Recipient::other:
      return {*other};
    case Recipient::own_group:
      return group_of(state, self);
    case Recipient::other_group:
      return group_of(state, *other);
    case Recipient::behind_other:
      return group_behind(state, *other);
    case Recipient::allies:
      return allies_of(state, self);
    case Recipient::weakest_ally:
      return weakest_of(state, allies_of(state, self));
    case Recipient::foes:
    case Recipient::random_foe:
      break;
  }
  return enemies_of(state, self);
}

}  // namespace delvewick::game
