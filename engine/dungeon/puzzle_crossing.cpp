#include "engine/dungeon/puzzle_crossing.h"

#include "engine/dungeon/puzzle_solver.h"

namespace delvewick {
namespace {

void add_walk_over_open_floor(Cell from, Cell to, std::vector<RouteMove>& moves) {
  while (from != to) {
    const Direction sideways = to.x > from.x ? Direction::east : Direction::west;
    const Direction lengthways = to.y > from.y ? Direction::south : Direction::north;
    moves.push_back({{from, to.x != from.x ? sideways : lengthways}});
    from = from + moves.back().edge.side;
  }
}

/// Ends on the goal.
bool add_solution(const Puzzle& puzzle, PuzzleState state, std::vector<RouteMove>& moves) {
  const auto solution = solve_puzzle(puzzle, state);
  if (!solution) return false;
  for (const SolutionStep& step : *solution) {
    const PuzzleOutcome outcome = play_puzzle(puzzle, step.from, step.action);
    const int cells = static_cast<int>(outcome.path.size());
    moves.push_back({{step.from.cell, step.action.way}, cells == 0, step.action, cells});
    state = outcome.state;
  }
  add_walk_over_open_floor(state.cell, puzzle.goal, moves);
  return true;
}

}  // namespace

std::optional<std::vector<RouteMove>> with_puzzles_solved(const Level& level, Progress progress,
                                                          const std::vector<RouteMove>& moves) {
  std::vector<RouteMove> whole;
  for (std::size_t next = 0; next < moves.size();) {
    Cell cell = moves[next].edge.cell;
    const Puzzle* puzzle = unsolved_puzzle_at(level, cell, progress);
    if (puzzle != nullptr && cell == puzzle->goal) mark_solved(*puzzle, progress);
    if (puzzle == nullptr || cell == puzzle->goal || moves[next].edge == puzzle->entrance) {
      whole.push_back(moves[next++]);
      continue;
    }
    const PuzzleSetting setting = next == 0 ? setting_of(*puzzle, progress) : start_of(*puzzle).setting;
    if (!add_solution(*puzzle, {cell, setting}, whole)) return std::nullopt;
    mark_solved(*puzzle, progress);
    for (; next < moves.size() && cell != puzzle->goal && puzzle->area.contains(cell + moves[next].edge.side);
         ++next)
      cell = moves[next].is_use ? cell : cell + moves[next].edge.side;
    add_walk_over_open_floor(puzzle->goal, cell, whole);
  }
  return whole;
}

}  // namespace delvewick
