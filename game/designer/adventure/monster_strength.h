#pragma once

#include "engine/core/json_tree.h"
#include "game/content/content.h"

// A rough measure of a monster: the hit points of its group and escorts, and the damage of their attacks,
// beside those that the standard game sets against a party of each level.
namespace delvewick::designer {

/// The level of the party for which it is an ordinary fight or, if it is a boss, a boss fight.
int party_level_for(const JsonTree& monster, const game::Content& content);

/// Scales its level, hit points, armour, damage and rewards to suit that party. Escorts and summoned monsters
/// that are too strong give way to weaker ones.
JsonTree fitted_to_party(const JsonTree& monster, int party_level, const game::Content& content);

}  // namespace delvewick::designer
