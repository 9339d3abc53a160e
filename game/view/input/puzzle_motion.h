#pragma once

#include <vector>

#include "engine/dungeon/puzzle_rules.h"

namespace delvewick::view {

/// A puzzle room on its way from one setting to the one that it has.
struct PuzzleMotion {
  Area room;
  PuzzleSetting before = 0;
  /// From 0 to 1. If the room is solved, its railings sink and its gates rise meanwhile.
  float progress = 0;
  /// It begins with the cell that the sentinel left. Empty if that stood still.
  std::vector<Cell> sentinel_path;
};

}  // namespace delvewick::view
