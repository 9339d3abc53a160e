#pragma once

#include <algorithm>

#include "game/rules/queries/passives.h"

// Reach, and chances in percent.
namespace delvewick::game {

/// A group whose level names its members may have this many on any depth.
inline constexpr int most_ranks_ever = 4;
constexpr int most_ranks(int depth) { return std::min(most_ranks_ever, depth + 1); }

/// The two nearest ranks trade blows with the front row. Anything farther needs reach.
bool at_close_quarters(const Fight& fight, int rank);
/// Whether someone in front of it has the rule `shields` and can act.
bool is_shielded(Situation situation, const CombatantRef& who);
bool can_reach(Situation situation, int hero, int rank);

/// Whether a trap, a monster or a status stops the party from running.
bool is_held(Situation situation);
/// Whether monsters of that level run from the party, and can be routed.
bool outmatches(Situation situation, int monster_level);

/// With blessings, modifiers, and whatever the fight has added.
int armour_class(Situation situation, int hero);

/// The `blow`'s user swings at the other side. `bonus` is a Strike's.
int hit_chance(Situation situation, const EffectSource& blow, const CombatantRef& target, int bonus = 0);
int hero_hit_chance(Situation situation, int hero, const FoeRef& foe);
int foe_hit_chance(Situation situation, const FoeRef& foe, int hero);

/// That an effect with this chance lands, once levels, luck, a guard and modifiers are counted.
int landing_chance(Situation situation, const EffectSource& source, const CombatantRef& target, int chance,
                   const StatusId* status = nullptr);

/// How much of what the source does gets through a guard.
int guarded_percent(const Content& content, const EffectSource& source);

/// What is added to a roll for initiative.
int speed_of(Situation situation, const CombatantRef& who);

}  // namespace delvewick::game
