#pragma once

#include "engine/core/random.h"
#include "engine/dungeon/puzzle_board.h"

// Random rooms, and the small random changes by which the search climbs from them towards a grade.
namespace delvewick::puzzle {

/// What stays the same through one search.
struct Frame {
  /// Blank, but for its entrance, and its goal if that is fixed.
  Board board;
  Direction door = Direction::south;
  std::optional<Direction> exit;
  PuzzleGrade grade = PuzzleGrade::teaching;
};

/// One of the spots, of which there must be some.
Spot pick_spot(Spots spots, Random& random);

/// A first guess at a room that takes so many moves. It has no goal.
Board sketch(const Frame& frame, int moves, Random& random);
void mutate(Board& board, const Frame& frame, Random& random);

}  // namespace delvewick::puzzle
