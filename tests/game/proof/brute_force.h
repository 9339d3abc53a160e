#pragma once

#include <string>

#include "engine/dungeon/level.h"

namespace delvewick::game {

/// Plays the level in every way that there is, by `run_command` alone and with none of the proof's code.
/// Returns which of the proof's promises it breaks, or nothing.
std::string fault_found_by_playing(const Level& level);

}  // namespace delvewick::game
