#pragma once

#include <optional>

#include "engine/core/random.h"
#include "engine/dungeon/puzzle.h"

namespace delvewick {

inline constexpr int smallest_puzzle_side = 4;

struct PuzzleKind {
  PuzzleFamily family = PuzzleFamily::levers;
  PuzzleGrade grade = PuzzleGrade::teaching;
  /// Only for `clues`.
  Riddle riddle = Riddle::order;
  bool operator==(const PuzzleKind&) const = default;
};

/// Where a puzzle is to go.
struct PuzzleSite {
  /// Each side is from `smallest_puzzle_side` to `largest_puzzle_side`.
  Area area;
  /// Its doors, each as the cell inside and the side facing out. With no entrance the maker chooses one, and
  /// not in a corner. With no exit it puts the goal where it takes longest to reach.
  std::optional<EdgeId> entrance;
  std::optional<EdgeId> exit;
};

/// The smallest room in which that kind reads well, with its corner at 0,0. It may be turned.
Area usual_puzzle_area(PuzzleKind kind);

/// A room that earns its grade. Its flag is left empty. Returns nullopt if the site is of the wrong size, or
/// a fixed amount of work finds no such room.
std::optional<Puzzle> make_puzzle(PuzzleKind kind, const PuzzleSite& site, Random& random);

/// The same puzzle with its north-west cell at `corner`, mirrored as asked. It cannot be turned, since a
/// sentinel tells east and west from north and south.
Puzzle moved_puzzle(Puzzle puzzle, Cell corner, bool swaps_east_west = false, bool swaps_north_south = false);

}  // namespace delvewick
