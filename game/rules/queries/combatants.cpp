#include "game/rules/queries/combatants.h"

#include <algorithm>

#include "game/rules/queries/heroes.h"
#include "game/rules/queries/recipients.h"

namespace delvewick::game {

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

FoeRef victim_in(const Fight& fight, int rank) {
  const Rank& line = fight.ranks[rank];
  const auto victim = std::ranges::min_element(line.foes, {}, [](const Foe& foe) {
    // A thief is targeted first, before it can get away.
    return std::tuple{!foe.is_present(), foe.loot.empty(), !can_act(foe.statuses), foe.hit_points};
  });
  return {line.kind, rank, static_cast<int>(victim - line.foes.begin())};
}

int boost_gain(const Boosts& boosts, const effect::Boost& boost) {
  // Boosts of one sort add up only so far, or a long fight would be won by preparing.
  constexpr int greatest_boost = 6;
  const int stat = boosts.stats[boost.stat];
  const int limit = std::max({greatest_boost, std::abs(boost.amount), std::abs(stat)});
  return std::clamp(stat + boost.amount, -limit, limit) - stat;
}

EffectSource source_of(Situation situation, const CombatantRef& user, Means means) {
  const auto* foe = std::get_if<FoeRef>(&user);
  return {user, level_of(situation, user), foe ? foe->kind.name : "confusion", means, means == Means::weapon};
}

Vitals vitals_of(State& state, const CombatantRef& who) {
  if (const auto* place = std::get_if<FoeRef>(&who)) {
    Foe& foe = foe_at(state, *place);
    return {foe.hit_points, foe.max_hit_points, foe.statuses, &foe.boosts, &foe.cooldowns};
  }
  const int index = std::get<HeroRef>(who).index;
  Hero& hero = state.party.heroes[index];
  if (!state.fight) return {hero.hit_points, hero.max_hit_points, hero.statuses, nullptr, nullptr};
  Stance& stance = state.fight->stances[index];
  return {hero.hit_points, hero.max_hit_points, hero.statuses, &stance.boosts, &stance.cooldowns};
}

const Statuses& statuses_of(const State& state, const CombatantRef& who) {
  const auto* foe = std::get_if<FoeRef>(&who);
  return foe ? foe_at(state, *foe).statuses : state.party.heroes[std::get<HeroRef>(who).index].statuses;
}

int hit_points_of(const State& state, const CombatantRef& who) {
  const auto* foe = std::get_if<FoeRef>(&who);
  return foe ? foe_at(state, *foe).hit_points : state.party.heroes[std::get<HeroRef>(who).index].hit_points;
}

int max_hit_points_of(const State& state, const CombatantRef& who) {
  const auto* foe = std::get_if<FoeRef>(&who);
  return foe ? foe_at(state, *foe).max_hit_points
             : state.party.heroes[std::get<HeroRef>(who).index].max_hit_points;
}

int health_percent(const State& state, const CombatantRef& who) {
  return static_cast<int>(std::int64_t{100} * hit_points_of(state, who) / max_hit_points_of(state, who));
}

std::vector<int> present_ranks(const Fight& fight) {
  std::vector<int> ranks;
  for (int rank = 0; rank < std::ssize(fight.ranks); ++rank) {
    if (fight.ranks[rank].present() > 0) ranks.push_back(rank);
  }
  std::ranges::sort(ranks, {}, [&](int rank) { return std::pair{fight.ranks[rank].distance, rank}; });
  return ranks;
}

int ranks_ahead_of(const Fight& fight, int rank) {
  int ahead = 0;
  for (int other = 0; other < std::ssize(fight.ranks); ++other) {
    const bool is_nearer =
        std::pair{fight.ranks[other].distance, other} < std::pair{fight.ranks[rank].distance, rank};
    if (is_nearer && fight.ranks[other].present() > 0) ++ahead;
  }
  return ahead;
}

std::optional<int> rank_or_next(const Fight& fight, int rank) {
  if (has_place(fight.ranks, rank) && fight.ranks[rank].present() > 0) return rank;
  const std::vector<int> ranks = present_ranks(fight);
  return ranks.empty() ? std::nullopt : std::optional{ranks.front()};
}

std::vector<CombatantRef> heroes_in(const Party& party, Row row) {
  std::vector<CombatantRef> heroes = standing_heroes(party);
  std::erase_if(heroes, [&](const CombatantRef& who) {
    return in_front_row(party, std::get<HeroRef>(who).index) != (row == Row::front);
  });
  return heroes;
}

std::vector<CombatantRef> allies_of(const State& state, const CombatantRef& who) {
  return is<HeroRef>(who) ? standing_heroes(state.party) : all_foes(*state.fight);
}

std::vector<CombatantRef> enemies_of(const State& state, const CombatantRef& who) {
  return is<HeroRef>(who) ? all_foes(*state.fight) : standing_heroes(state.party);
}

const Ability* intended_ability(Situation situation, int rank) {
  const Rank& line = situation.state.fight->ranks[rank];
  if (line.intent.kind != IntentKind::ability) return nullptr;
  return &situation.content.monsters[line.kind]
              .repertoire_in(line.intent.phase)
              .abilities[line.intent.ability];
}

bool has_big_move(Situation situation, int rank) {
  const Ability* ability = intended_ability(situation, rank);
  const Intent& intent = situation.state.fight->ranks[rank].intent;
  return ability != nullptr && ability->winds_up() && (intent.winding_up || !intent.begun);
}

bool is_aimed_at(Situation situation, int rank, int hero) {
  const Party& party = situation.state.party;
  const Rank& line = situation.state.fight->ranks[rank];
  const Ability* ability = intended_ability(situation, rank);
  if (ability == nullptr && line.intent.kind != IntentKind::attack) return false;
  const Aim aim = ability ? ability->power.aim : Aim::foe;
  if (!is_hostile(aim) || !is_standing(party.heroes[hero].statuses)) return false;
  if (aim == Aim::foes) return true;
  if (aim == Aim::rank) {
    const bool at_back =
        line.intent.target == static_cast<int>(Row::back) && !heroes_in(party, Row::back).empty();
    return in_front_row(party, hero) != at_back;
  }
  if (line.intent.target != anyone) return line.intent.target == hero;
  const bool is_melee =
      ability ? ability->is_melee : !situation.content.monsters[line.kind].traits.has(Trait::ranged);
  return std::ranges::count(exposed_heroes(situation.state, is_melee), CombatantRef{HeroRef{hero}}) > 0;
}

}  // namespace delvewick::game
