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

/// Grows or crops to the east and the south.
Result<Level> resized(const Level& level, int width, int height, bool wraps);

/// Removes what an edit has left in rock, leading into rock, or hanging on a wall that `before` had and
/// that is gone.
void sweep_up(Level& level, const Level& before);

}  // namespace delvewick::designer
