#pragma once

#include <vector>

#include "engine/dungeon/level.h"

// Whether the hints of a level that has not been played yet tell the truth.
namespace delvewick {

bool is_true(const Level& level, const Hint& hint);

/// The cells of the inscriptions whose hint is false.
std::vector<Cell> stale_hints(const Level& level);

/// Strips those hints, and returns their cells. An inscription that has no text of its own goes too.
std::vector<Cell> remove_stale_hints(Level& level);

}  // namespace delvewick
