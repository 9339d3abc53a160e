#pragma once

#include <algorithm>

#include "game/rules/model/fight_events.h"
#include "game/rules/model/situation.h"

namespace delvewick::game {

/// A group whose level names its members may have this many on any depth.
inline constexpr int most_ranks_ever = 4;

constexpr int most_ranks(int depth) { return std::min(most_ranks_ever, depth + 1); }

/// The two nearest ranks trade blows with the front row. Anything farther needs reach.
bool at_close_quarters(const Fight& fight, int rank);
bool can_reach(Situation situation, int hero, int rank);

/// Whether a trap or a monster stops the party from running.
bool is_held(Situation situation);

int hero_hit_chance(Situation situation, int hero, const FoeRef& foe);
int foe_hit_chance(Situation situation, const FoeRef& foe, int hero);

/// What is added to a roll for initiative.
int speed_of(Situation situation, const CombatantRef& who);

}  // namespace delvewick::game
