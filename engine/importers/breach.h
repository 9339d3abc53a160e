#pragma once

#include <functional>

#include "engine/dungeon/passage.h"

namespace delvewick::importers {

/// The steps from `start` to a cell that `is_goal` accepts, through whatever is in the way, that
/// need the least rebuilding. Empty if there is no such cell.
std::vector<EdgeId> cheapest_breach(const Maze& maze, Cell start, const Progress& progress, Secrets secrets,
                                    const std::function<bool(Cell)>& is_goal);

}  // namespace delvewick::importers
