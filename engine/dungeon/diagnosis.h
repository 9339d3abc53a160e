#pragma once

#include <string>
#include <vector>

#include "engine/dungeon/proof.h"
#include "engine/dungeon/state_space.h"

// Puts a failed proof into words. None of this runs for a sound level.
namespace delvewick {

/// "4,7".
std::string place_name(Cell cell);

/// "nothing", or "key 'iron' and switch 'lever'".
std::string holdings_name(const Progress& progress);

/// What keeps shut the locks, gates and teleporters at which a search stopped.
std::vector<Fault> blame_locks(const Level& level, const Regions& regions, const StateSpace& search,
                               int budget);

/// The goals and the floor that a search never reached.
std::vector<Fault> list_unreached(const Level& level, const StateSpace& search);

}  // namespace delvewick
