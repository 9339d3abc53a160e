#include "engine/puzzles/grades.h"

#include <algorithm>

#include "engine/dungeon/puzzle_board_search.h"
#include "engine/dungeon/puzzle_clues.h"
#include "engine/puzzles/pruning.h"
#include "engine/puzzles/riddles.h"

namespace delvewick {
namespace {

bool meets(const Puzzle& puzzle, const PuzzleFigures& figures, PuzzleGrade grade) {
  if (figures.has_idle_part || figures.plain_steps > most_plain_steps) return false;
  if (puzzle.family == PuzzleFamily::clues) {
    return riddle_size(puzzle) == riddle_size_for(grade) &&
           figures.needs_supposition == (grade == PuzzleGrade::hard);
  }
  const GradeLimits limits = grade_limits(puzzle.family, grade);
  return figures.moves >= limits.least_moves && figures.moves <= limits.most_moves &&
         figures.reversals >= limits.least_reversals && figures.random_share <= limits.most_random_share;
}

}  // namespace

GradeLimits grade_limits(PuzzleFamily family, PuzzleGrade grade) {
  if (grade == PuzzleGrade::hard) return {7, 12, 2, 15};
  if (grade == PuzzleGrade::normal) return {4, 6, 1, 40};
  // A sentinel that need not be led away is no obstacle.
  return {2, 3, family == PuzzleFamily::sentinel ? 1 : 0, 100};
}

std::optional<PuzzleFigures> measure_puzzle(const Puzzle& puzzle) {
  const puzzle::Board board = puzzle::board_of(puzzle);
  const auto solution = best_solution(board, {board.entrance, board.start});
  if (!solution || find_stuck_state(board)) return std::nullopt;
  PuzzleFigures figures{
      .plain_steps = static_cast<int>(std::ranges::count(*solution, false, &puzzle::BoardStep::is_move))};
  if (puzzle.family == PuzzleFamily::clues) {
    const int size = riddle_size(puzzle);
    figures.needs_supposition = puzzle::needs_supposition(puzzle.riddle, size, puzzle.clues);
    figures.has_idle_part = puzzle::has_spare_clue(puzzle.riddle, size, puzzle.clues);
    figures.logic = puzzle::logic_of_clues(puzzle.riddle, size, puzzle.clues);
    return figures;
  }
  constexpr std::uint64_t one_percent = puzzle::certain / 100;
  puzzle::Situations situations;
  situations.explore(board);
  figures.moves = situations.moves();
  figures.reversals = situations.reversals();
  figures.random_share =
      static_cast<int>((situations.random_share(3 * figures.moves) + one_percent - 1) / one_percent);
  figures.logic = situations.logic();
  puzzle::Board pruned = board;
  figures.has_idle_part = prune(pruned, situations).has_removed_any;
  return figures;
}

std::optional<PuzzleGrade> earned_grade(const Puzzle& puzzle) {
  const std::optional<PuzzleFigures> figures = measure_puzzle(puzzle);
  for (const PuzzleGrade grade : every<PuzzleGrade>()) {
    if (figures && meets(puzzle, *figures, grade)) return grade;
  }
  return std::nullopt;
}

}  // namespace delvewick
