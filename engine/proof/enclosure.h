#pragma once

#include <string>

#include "engine/dungeon/passage.h"

namespace delvewick::proof {

/// The gates and doors round all that a party at `start` can walk to: "the gate west of 2,0". It is empty if
/// something there changes a key or a flag, since those ways may then open.
std::string enclosure_name(const Level& level, Cell start, const Progress& progress, Secrets secrets);

}  // namespace delvewick::proof
