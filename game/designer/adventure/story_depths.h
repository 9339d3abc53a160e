#pragma once

#include <vector>

#include "game/designer/adventure/adventure.h"
#include "game/designer/editing/level_diff.h"

namespace delvewick::designer {

/// Renumbers the depths that the story names: those of events and remarks, and those that its conditions
/// compare with `depth` or `deepest`. `moved` has each old floor's new depth, or 0 if it is gone. What named
/// a floor that is gone names the one in its place.
void follow_story_depths(Adventure& adventure, const std::vector<int>& moved,
                         std::vector<LevelChange>& changes);

}  // namespace delvewick::designer
