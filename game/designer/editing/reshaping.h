#pragma once

#include "engine/core/result.h"
#include "engine/dungeon/level.h"

// Changes to a level as a whole.
namespace delvewick::designer {

/// One room with both stairs, so that the proof holds from the first stroke.
Level blank_level();

/// The entrance on depth 1, otherwise up stairs.
FeatureKind way_up_for(int depth);

Level at_depth(Level level, int depth);

/// Grows or crops the level to the east and south. Call `clean_up_after_edit` to remove what is left outside.
Result<Level> resized(const Level& level, int width, int height, bool wraps);

}  // namespace delvewick::designer
