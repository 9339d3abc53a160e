#pragma once

#include <vector>

#include "game/rules/model/play.h"

// One view of heroes and monsters, so that each effect is written once for both.
namespace delvewick::game {

/// Who or what is doing something.
struct EffectSource {
  /// Nobody, for a trap, a hazard or a fountain.
  std::optional<CombatantRef> user;
  int level = 1;
  /// For the record of what killed a party.
  std::string id;
  /// Magic resistance counts against it.
  bool magical = false;
};
EffectSource source_of(Situation situation, const CombatantRef& user);

/// References into the state: take a fresh one after anything that may summon monsters.
struct Vitals {
  int& hit_points;
  int max_hit_points;
  Statuses& statuses;
  /// Null outside a fight.
  Boosts* boosts;
};
Vitals vitals_of(State& state, const CombatantRef& who);

inline Foe& foe_at(State& state, const FoeRef& who) { return state.fight->ranks[who.rank].foes[who.index]; }
inline const Foe& foe_at(const State& state, const FoeRef& who) {
  return state.fight->ranks[who.rank].foes[who.index];
}

/// Standing, and still in the fight.
bool is_present(const State& state, const CombatantRef& who);
int level_of(Situation situation, const CombatantRef& who);
/// With what the fight has added.
Defences defences_of(Situation situation, const CombatantRef& who);

std::vector<CombatantRef> standing_heroes(const Party& party);
std::vector<CombatantRef> foes_in(const Fight& fight, int rank);
std::vector<CombatantRef> all_foes(const Fight& fight);

/// The rank itself if anyone is left in it; otherwise the next that has someone, or the first.
std::optional<int> rank_or_next(const Fight& fight, int rank);
/// The foe that an attack on a rank hits: the weakest who can act, so that sleepers are left asleep.
FoeRef victim_in(const Fight& fight, int rank);

/// Fights draw from their own stream.
inline Random& random_stream_for(State& state) {
  return state.fight ? state.streams.fight : state.streams.world;
}

Impact impact_on(const Defences& defences, Element element);

int after_impact(int damage, Impact impact);

/// What a boost would add to those that someone has. They add up only so far.
int boost_gain(const Boosts& boosts, const effect::Boost& boost);

}  // namespace delvewick::game
