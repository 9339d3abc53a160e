#pragma once

#include <string_view>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

// A level's shortcut: a gate or a pair of teleporters between its staircases, opened from the lower one.
namespace delvewick {

/// The id of the switch that opens it.
inline constexpr std::string_view shortcut_switch = "shortcut";

bool has_shortcut(const Level& level);

/// Like `full_progress`, with the shortcut still shut.
Progress full_progress_but_shortcut(const Level& level);

}  // namespace delvewick
