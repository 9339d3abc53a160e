#pragma once

#include <set>
#include <string>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

namespace delvewick::proof {

/// The `wanted` keys and flags that can leave a party worse off: those that can be cleared or counted, wake a
/// teleporter, can shut a gate or decide a trigger. A name that shares a gate or a trigger's place with one
/// of these counts too.
std::set<std::string> hindering_names(const Level& level, const Progress& wanted);

}  // namespace delvewick::proof
