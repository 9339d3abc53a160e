#include "engine/dungeon/puzzle_solver.h"

#include <algorithm>

#include "engine/dungeon/puzzle_board_search.h"

namespace delvewick {

std::optional<std::vector<SolutionStep>> solve_puzzle(const Puzzle& puzzle, PuzzleState state) {
  const puzzle::Board board = puzzle::board_of(puzzle);
  std::vector<SolutionStep> solution;
  auto steps = best_solution(board, {puzzle::spot_in(puzzle, state.cell), state.setting});
  if (!steps) {
    solution.push_back({state, {PuzzleAction::Kind::reset}, true});
    steps = best_solution(board, {board.entrance, board.start});
  }
  if (!steps) return std::nullopt;
  for (const puzzle::BoardStep& step : *steps)
    solution.push_back(
        {{puzzle::cell_in(puzzle, step.from.spot), step.from.setting}, step.action, step.is_move});
  return solution;
}

std::optional<PuzzleHint> hint_for(const Puzzle& puzzle, PuzzleState state) {
  const auto solution = solve_puzzle(puzzle, state);
  if (!solution || solution->empty()) return std::nullopt;
  const auto move = std::ranges::find(*solution, true, &SolutionStep::is_move);
  const SolutionStep& next = move == solution->end() ? solution->back() : *move;
  return PuzzleHint{next,
                    next.action.kind == PuzzleAction::Kind::use ? part_at(puzzle, next.from.cell) : nullptr,
                    static_cast<int>(std::ranges::count(*solution, true, &SolutionStep::is_move))};
}

}  // namespace delvewick
