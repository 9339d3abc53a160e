#pragma once

#include <optional>
#include <vector>

#include "engine/dungeon/route.h"

namespace delvewick {

/// Takes moves that treat every puzzle room as open floor, and puts each unsolved room's best solution in the
/// place of the first walk through it. Returns nullopt if one of those rooms has no solution.
std::optional<std::vector<RouteMove>> with_puzzles_solved(const Level& level, Progress progress,
                                                          const std::vector<RouteMove>& moves);

}  // namespace delvewick
