#pragma once

#include <vector>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

namespace delvewick {

/// Where a party that climbs up from below stands: the first down stairs, or failing that its `arrival`.
Cell arrival_from_below(const Level& level);

/// Where a pit or teleport magic may put the party, in reading order: the cells with no feature or plate that
/// it can walk to from its arrival, both with nothing and with its `progress`, without changing a key, a
/// flag, a secret door or a lock. If there are none, the arrival itself. So it lands in no state that the
/// proof has not covered.
std::vector<Cell> trap_landings(const Level& level, const Progress& progress = {});

}  // namespace delvewick
