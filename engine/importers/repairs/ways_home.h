#pragma once

#include "engine/importers/repairs/level_editor.h"

// The repairs that let a party get back to its arrival with empty hands.
namespace delvewick::importers {

/// For a party that climbs up from below.
void open_way_home_from_stairs(LevelEditor& editor);

/// From the far side of every step that cannot be walked back. A party that can always go home can
/// collect the keys in any order, so no search of states is needed.
void open_all_ways_home(LevelEditor& editor);

}  // namespace delvewick::importers
