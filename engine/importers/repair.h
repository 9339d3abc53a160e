#pragma once

#include <string>
#include <vector>

#include "engine/dungeon/level.h"

namespace delvewick::importers {

/// What keeps the level from being finished, a sentence each: missing stairs, keys and switches,
/// parts out of reach, and places with no way back.
std::vector<std::string> problems_of(const Level& level);

/// Makes the level meet the proof, preferring the smallest changes, and returns a sentence for
/// each. It reasons about walking only: a level with teleporters must be proved afterwards.
std::vector<std::string> repair(Level& level);

}  // namespace delvewick::importers
