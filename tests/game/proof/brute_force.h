#pragma once

#include <string>

#include "engine/dungeon/level.h"

namespace delvewick::game {

/// Plays the level in every possible way, using only `run_command` and none of the proof's code. Returns the
/// rule of the proof that the level breaks, or an empty string.
std::string fault_found_by_playing(const Level& level);

}  // namespace delvewick::game
