#pragma once

#include <vector>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

namespace delvewick {

/// Where a party that climbs up from below arrives: `way_down`, or `arrival` if there are none.
Cell arrival_from_below(const Level& level);

/// The cells where a pit or teleport magic may put the party, in reading order. They have no feature or
/// plate, and the party can walk to them from the arrival, both empty-handed and with `progress`, without
/// changing a key, flag, secret door or lock, or entering a puzzle room. So the proof covers every landing.
/// If there are no such cells, it is the arrival.
std::vector<Cell> trap_landings(const Level& level, const Progress& progress = {});

}  // namespace delvewick
