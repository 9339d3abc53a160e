#pragma once

#include <cstdint>
#include <optional>

#include "engine/dungeon/puzzle.h"

namespace delvewick {

/// What a grade asks of a room with moves. docs/puzzles.md defines the terms.
struct GradeLimits {
  int least_moves = 0;
  int most_moves = 0;
  int least_reversals = 0;
  /// In percent.
  int most_random_share = 100;
};
GradeLimits grade_limits(PuzzleFamily family, PuzzleGrade grade);

inline constexpr int most_plain_steps = 40;

/// How many levers or statues a room of clues has.
constexpr int riddle_size_for(PuzzleGrade grade) { return grade == PuzzleGrade::teaching ? 3 : 4; }

struct PuzzleFigures {
  /// These three are 0 for clues.
  int moves = 0;
  int reversals = 0;
  /// In percent, rounded up.
  int random_share = 0;
  int plain_steps = 0;
  /// Striking out by one clue at a time stalls.
  bool needs_supposition = false;
  /// A part or a clue could be taken out and leave the room as sound and as long.
  bool has_idle_part = false;
  /// Equal for two rooms with the same graph of situations, or the same clues but for their signs.
  std::uint64_t logic = 0;
};

/// Nullopt if the room cannot be solved, or a party can get stuck in it.
std::optional<PuzzleFigures> measure_puzzle(const Puzzle& puzzle);

/// The grade that the room meets, if any, whatever it claims.
std::optional<PuzzleGrade> earned_grade(const Puzzle& puzzle);

}  // namespace delvewick
