#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/rules/queries/puzzle_rooms.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

/// A hint, with what it marks on the room's map.
struct PuzzleAdvice {
  std::string text;
  std::optional<Cell> mark;
  /// Cells to walk through, from the party's own.
  std::vector<Cell> route;
  /// It is about the next move alone, and so ends with that.
  bool is_next_move = false;
  /// The mark is a place for the sentinel, and not for the party.
  bool marks_sentinel = false;
  /// Of the best solution. It is told until the party next moves, and 0 after that.
  int moves_left = 0;
};

/// The player's `count`th hint in a room, from 1: first the idea, then something to aim for, and after that
/// the next move. For clues, each from the second settles one more sign.
PuzzleAdvice puzzle_advice(const Phrases& phrases, const game::PuzzleVisit& visit, int count);

/// Whether only a reset, or being caught, leads on.
bool is_lost(const game::PuzzleVisit& visit);

struct PuzzleVerdict {
  std::string text;
  /// The index of a clue that the answer broke.
  std::optional<int> clue;
};

/// On the wrong answer that was given by using `last` in the room as it was `before`.
PuzzleVerdict verdict_on(const Phrases& phrases, const game::PuzzleVisit& before, const PuzzlePart& last);

}  // namespace delvewick::scenes
