#pragma once

#include <set>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

// Which keys and flags a level's mechanisms write and read.
namespace delvewick {

/// Whether it has a trigger, or a gate with a condition.
bool has_scripts(const Level& level);

/// The flags that some trigger changes.
std::set<FlagId> flags_of_triggers(const Level& level);

/// The keys and flags that affect where a party can go: those that a lock, gate or teleporter reads, and
/// those that decide whether a trigger changes such a flag.
Progress progress_in_demand(const Level& level);

}  // namespace delvewick
