#pragma once

#include <string>
#include <vector>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"
#include "engine/generator/pattern.h"

// What patterns and shortcuts promise, checked by walking the finished level. Nothing here reads its
// `patterns` to find where one is.
namespace delvewick::generator {

/// Every key and switch that a party can have on its first way down.
Progress all_but_shortcut(const Level& level);

bool plays_as(const Level& level, Pattern pattern);

/// For each key or switch on the way to the goal: the fewest steps from it to its door over old ground. That
/// is the shortest ways between the arrival, the door and the key.
std::vector<int> old_steps_to_doors(const Level& level);

/// Each way in which the level breaks the promises of its patterns, its shortcut and its keys.
std::vector<std::string> pattern_faults(const Level& level);

}  // namespace delvewick::generator
