#pragma once

#include <set>
#include <string>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

namespace delvewick::proof {

/// Of the keys and flags that are `wanted`, the names of those that a party is not always better off with:
/// one that can go off again or count, wakes a teleporter, can shut a gate or decides a trigger. A name that
/// shares a gate or a trigger's place with one of those counts too.
std::set<std::string> hindering_names(const Level& level, const Progress& wanted);

}  // namespace delvewick::proof
