#pragma once

#include <string_view>
#include <vector>

#include "engine/puzzles/maker.h"

namespace delvewick {

inline constexpr int first_puzzle_depth = 2;

struct DealtPuzzle {
  PuzzleKind kind;
  /// Otherwise it guards treasure.
  bool is_for_main_route = false;
  bool operator==(const DealtPuzzle&) const = default;
};

/// The puzzles of one depth of a run, from `least` to `most` of them. A family's first room in the run is of
/// teaching grade, as long as no depth goes without.
std::vector<DealtPuzzle> deal_puzzles(std::string_view seed, int depth, int least, int most);

}  // namespace delvewick
