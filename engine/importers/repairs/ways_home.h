#pragma once

#include "engine/importers/repairs/level_editor.h"

// The repairs that let a party get back to its arrival with empty hands.
namespace delvewick::importers {

/// Opens a way back for a party that climbs up from below.
void open_way_home_from_stairs(LevelEditor& editor);

/// Opens a way back for a party that comes to any of these cells from another floor.
void open_ways_home_from(LevelEditor& editor, std::span<const Cell> landings);

/// Opens a way back from beyond every irreversible step. A party that can always return can collect the keys
/// in any order, so no state search is needed.
void open_all_ways_home(LevelEditor& editor);

}  // namespace delvewick::importers
