#include "tests/engine/puzzles/puzzle_samples.h"

#include "engine/puzzles/placing.h"
#include "tests/support/drawn_puzzle.h"

namespace delvewick {

Puzzle puzzle_alone(PuzzleFamily family, std::initializer_list<std::string_view> rows) {
  Puzzle puzzle = moved_puzzle(drawn_puzzle(family, rows).level.puzzles.front(), {});
  while (puzzle.area.contains(puzzle.entrance.cell + puzzle.entrance.side))
    puzzle.entrance.side = left_of(puzzle.entrance.side);
  return puzzle;
}

PuzzleOutcome after_keys(const Puzzle& puzzle, std::string_view keys) {
  PuzzleOutcome outcome{.state = start_of(puzzle)};
  std::vector<PuzzleAction> actions = every_plain_action();
  actions.push_back({PuzzleAction::Kind::reset});
  for (const char key : keys)
    outcome = play_puzzle(puzzle, outcome.state, actions.at(std::string_view{"neswu.r"}.find(key)));
  return outcome;
}

std::vector<PuzzleKind> every_puzzle_kind() {
  std::vector<PuzzleKind> kinds;
  for (const PuzzleGrade grade : every<PuzzleGrade>()) {
    for (const PuzzleFamily family : every<PuzzleFamily>()) kinds.push_back({family, grade});
    kinds.push_back({PuzzleFamily::clues, grade, Riddle::liars});
  }
  return kinds;
}

std::vector<PuzzleAction> every_plain_action() {
  using Kind = PuzzleAction::Kind;
  return {{Kind::step, Direction::north},
          {Kind::step, Direction::east},
          {Kind::step, Direction::south},
          {Kind::step, Direction::west},
          {Kind::use},
          {Kind::wait}};
}

Level one_puzzle_level(PuzzleKind kind, int seed) {
  const Area size = usual_puzzle_area(kind);
  return or_throw(puzzle_level(kind, std::to_string(seed), size.width, size.height));
}

}  // namespace delvewick
