#pragma once

#include "game/rules/model/commands.h"
#include "game/rules/model/situation.h"

namespace delvewick::sim {

/// A search in place of a step under a falling roof, unless the pursuer would catch a party that waited. With
/// `reads_signs`, also in place of one onto the sign of a trap.
game::Command look_before_stepping(game::Situation situation, const game::Command& wanted, bool reads_signs);

/// A bot reads a door's sign only from the cell itself, as a player who is not staring at every wall would.
bool stands_at_door_telltale(const game::State& state);

}  // namespace delvewick::sim
