#pragma once

#include <optional>
#include <string>

#include "engine/dungeon/puzzle.h"

namespace delvewick {

/// Why the rules cannot be applied to the puzzle, such as "the gate at 4,2 follows sign 3, which no lever
/// has". The level file refuses such a room. Whether a room can be solved is for the proof to say.
std::optional<std::string> flaw_in_parts(const Puzzle& puzzle);

}  // namespace delvewick
