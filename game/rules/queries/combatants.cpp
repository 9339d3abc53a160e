#include "game/rules/queries/combatants.h"

#include <algorithm>

#include "game/rules/queries/heroes.h"

namespace delvewick::game {

EffectSource source_of(Situation situation, const CombatantRef& user) {
  const auto* foe = std::get_if<FoeRef>(&user);
  return {user, level_of(situation, user), foe ? foe->kind.name : "confusion"};
}

Vitals vitals_of(State& state, const CombatantRef& who) {
  if (const auto* place = std::get_if<FoeRef>(&who)) {
    Foe& foe = foe_at(state, *place);
    return {foe.hit_points, foe.max_hit_points, foe.statuses, &foe.boosts};
  }
  const int index = std::get<HeroRef>(who).index;
  Hero& hero = state.party.heroes[index];
  return {hero.hit_points, hero.max_hit_points, hero.statuses,
          state.fight ? &state.fight->stances[index].boosts : nullptr};
}

bool is_present(const State& state, const CombatantRef& who) {
  return match(
      who, [&](HeroRef hero) { return is_standing(state.party.heroes[hero.index].statuses); },
      [&](const FoeRef& foe) { return foe_at(state, foe).is_present(); });
}

int level_of(Situation situation, const CombatantRef& who) {
  return match(
      who, [&](HeroRef hero) { return situation.state.party.heroes[hero.index].level; },
      [&](const FoeRef& foe) { return situation.content.monsters[foe.kind].level; });
}

Defences defences_of(Situation situation, const CombatantRef& who) {
  if (const auto* foe = std::get_if<FoeRef>(&who)) {
    Defences defences = situation.content.monsters[foe->kind].defences;
    defences.resists.add_all(foe_at(situation.state, *foe).boosts.resists);
    return defences;
  }
  const int index = std::get<HeroRef>(who).index;
  Defences defences = combat_stats_of(situation.content, situation.state.party.heroes[index]).defences;
  if (situation.state.fight) defences.resists.add_all(situation.state.fight->stances[index].boosts.resists);
  return defences;
}

std::vector<CombatantRef> standing_heroes(const Party& party) {
  std::vector<CombatantRef> standing;
  for (int index = 0; index < std::ssize(party.heroes); ++index) {
    if (is_standing(party.heroes[index].statuses)) standing.emplace_back(HeroRef{index});
  }
  return standing;
}

std::vector<CombatantRef> foes_in(const Fight& fight, int rank) {
  const Rank& line = fight.ranks[rank];
  std::vector<CombatantRef> present;
  for (int index = 0; index < std::ssize(line.foes); ++index) {
    if (line.foes[index].is_present()) present.emplace_back(FoeRef{line.kind, rank, index});
  }
  return present;
}

std::vector<CombatantRef> all_foes(const Fight& fight) {
  std::vector<CombatantRef> present;
  for (int rank = 0; rank < std::ssize(fight.ranks); ++rank) {
    std::ranges::move(foes_in(fight, rank), std::back_inserter(present));
  }
  return present;
}

std::optional<int> rank_or_next(const Fight& fight, int rank) {
  const int ranks = static_cast<int>(fight.ranks.size());
  const int start = has_place(fight.ranks, rank) ? rank : 0;
  for (int step = 0; step < ranks; ++step) {
    if (const int next = (start + step) % ranks; fight.ranks[next].present() > 0) return next;
  }
  return std::nullopt;
}

FoeRef victim_in(const Fight& fight, int rank) {
  const Rank& line = fight.ranks[rank];
  const auto victim = std::ranges::min_element(line.foes, {}, [](const Foe& foe) {
    // A thief is targeted first, before it can get away.
    return std::tuple{!foe.is_present(), foe.loot.empty(), !can_act(foe.statuses), foe.hit_points};
  });
  return {line.kind, rank, static_cast<int>(victim - line.foes.begin())};
}

Impact impact_on(const Defences& defences, Element element) {
  if (defences.resists.has(element) == defences.weak_to.has(element)) return Impact::normal;
  return defences.resists.has(element) ? Impact::resisted : Impact::weakness;
}

int after_impact(int damage, Impact impact) {
  if (impact == Impact::normal) return damage;
  return impact == Impact::resisted ? (damage + 1) / 2 : damage + damage / 2;
}

int boost_gain(const Boosts& boosts, const effect::Boost& boost) {
  // Boosts of one sort add up only so far, or a long fight would be won by preparing.
  constexpr int greatest_boost = 6;
  const int stat = boosts.stats[boost.stat];
  const int limit = std::max({greatest_boost, std::abs(boost.amount), std::abs(stat)});
  return std::clamp(stat + boost.amount, -limit, limit) - stat;
}

}  // namespace delvewick::game
