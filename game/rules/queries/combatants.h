#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/rules/model/arithmetic.h"
#include "game/rules/model/fight_events.h"
#include "game/rules/model/situation.h"

// One view of heroes and monsters, so that each effect is written once for both.
namespace delvewick::game {

/// Who or what is doing something.
struct EffectSource {
  /// Nobody, for a trap, a hazard or a fountain.
  std::optional<CombatantRef> user;
  int level = 1;
  /// For the record of what killed a party. A skill's or a spell's own.
  std::string id;
  Means means = Means::trap;
  /// A weapon is swung, whatever the `means`.
  bool is_blow = false;
  /// Magic resistance counts against it.
  bool magical = false;
  /// Null unless a monster is using one.
  const Ability* ability = nullptr;
  /// For a reaction: the strength of its status, and the damage or healing that set it off.
  int strength = 1;
  int amount = 0;
};

EffectSource source_of(Situation situation, const CombatantRef& user, Means means = Means::weapon);

inline bool are_enemies(const CombatantRef& one, const CombatantRef& other) {
  return one.index() != other.index();
}
inline bool is_hostile_to(const EffectSource& source, const CombatantRef& target) {
  return source.user && are_enemies(*source.user, target);
}

/// References into the state: take a fresh one after anything that may summon monsters.
struct Vitals {
  int& hit_points;
  int max_hit_points;
  Statuses& statuses;
  /// These two are null for a hero outside a fight.
  Boosts* boosts;
  Cooldowns* cooldowns;
};

Vitals vitals_of(State& state, const CombatantRef& who);

inline Foe& foe_at(State& state, const FoeRef& who) { return state.fight->ranks[who.rank].foes[who.index]; }
inline const Foe& foe_at(const State& state, const FoeRef& who) {
  return state.fight->ranks[who.rank].foes[who.index];
}

const Statuses& statuses_of(const State& state, const CombatantRef& who);
int hit_points_of(const State& state, const CombatantRef& who);
int max_hit_points_of(const State& state, const CombatantRef& who);
/// Rounded down, so 100 is unhurt.
int health_percent(const State& state, const CombatantRef& who);
/// Standing, and still in the fight.
bool is_present(const State& state, const CombatantRef& who);
int level_of(Situation situation, const CombatantRef& who);

/// The ranks in which someone is present, nearest first.
std::vector<int> present_ranks(const Fight& fight);
/// How many ranks with someone present stand in front of this one.
int ranks_ahead_of(const Fight& fight, int rank);
/// The rank itself if anyone is left in it, and otherwise the nearest.
std::optional<int> rank_or_next(const Fight& fight, int rank);

std::vector<CombatantRef> standing_heroes(const Party& party);
std::vector<CombatantRef> heroes_in(const Party& party, Row row);
std::vector<CombatantRef> foes_in(const Fight& fight, int rank);
std::vector<CombatantRef> all_foes(const Fight& fight);
/// Those present on the same side, and on the other. Only for use in a fight.
std::vector<CombatantRef> allies_of(const State& state, const CombatantRef& who);
std::vector<CombatantRef> enemies_of(const State& state, const CombatantRef& who);

/// The foe that an attack on a rank hits: the weakest who can act, so that sleepers are left asleep.
FoeRef victim_in(const Fight& fight, int rank);

/// The ability that the rank intends, or null.
const Ability* intended_ability(Situation situation, int rank);
/// Whether the rank is winding up a big move or about to land one.
bool has_big_move(Situation situation, int rank);
/// Whether the rank's intent is aimed at that place in the party, alone or among others.
bool is_aimed_at(Situation situation, int rank, int hero);

/// What a boost would add to those that someone has. They add up only so far.
int boost_gain(const Boosts& boosts, const effect::Boost& boost);

/// Fights draw from their own stream.
inline Random& random_stream_for(State& state) {
  return state.fight ? state.streams.fight : state.streams.world;
}

}  // namespace delvewick::game
