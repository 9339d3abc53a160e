#include "game/scenes/words/puzzle_hints.h"

#include <algorithm>
#include <span>

#include "engine/dungeon/puzzle/clues.h"
#include "engine/dungeon/puzzle/solver.h"
#include "game/scenes/words/puzzle_words.h"

namespace delvewick::scenes {
namespace {

PuzzleAdvice advice_on_clues(const Phrases& phrases, const Puzzle& puzzle, int settled) {
  std::vector<Deduction> known = deductions_from(puzzle.riddle, riddle_size(puzzle), puzzle.clues);
  known.resize(std::min<std::size_t>(known.size(), settled));
  const auto fact = [&](const Deduction& deduction) {
    const Placeholder sign{"sign", sign_name(phrases, deduction.sign)};
    if (puzzle.riddle == Riddle::order)
      return phrases(fmt::format("puzzle_hint.turn_{}", deduction.value + 1), {sign});
    return phrases(deduction.value == 1 ? "puzzle_hint.is_honest" : "puzzle_hint.is_liar", {sign});
  };
  std::string facts;
  for (const Deduction& deduction : known) facts += (facts.empty() ? "" : " ") + fact(deduction);
  if (known.empty() || !known.back().clue) return {facts};
  const Clue& clue = puzzle.clues.at(*known.back().clue);
  const std::string words = puzzle.riddle == Riddle::order
                                ? clue_text(phrases, clue)
                                : statue_speech(phrases, puzzle, clue.signs.front());
  return {phrases("puzzle_hint.because", {{"facts", facts}, {"clue", words}})};
}

// Where the solution is after half its moves on ice, and otherwise what its last move is.
PuzzleAdvice advice_on_aim(const Phrases& phrases, const Puzzle& puzzle,
                           std::span<const SolutionStep> moves) {
  if (puzzle.family == PuzzleFamily::ice)
    return {phrases("puzzle_hint.stop_here"), moves[moves.size() / 2].from.cell};
  if (puzzle.family == PuzzleFamily::sentinel) {
    const auto place = [&](const SolutionStep& move) {
      return sentinel_cell(puzzle, play_puzzle(puzzle, move.from, move.action).state.setting);
    };
    return {phrases("puzzle_hint.lure_here"), place(moves[(moves.size() - 1) / 2])};
  }
  const SolutionStep& last = moves.back();
  return {
      phrases("puzzle_hint.last_move",
              {{"move", part_prompt(phrases, puzzle, *part_at(puzzle, last.from.cell), last.from.setting)}}),
      last.from.cell};
}

PuzzleAdvice advice_on_next_move(const Phrases& phrases, const Puzzle& puzzle,
                                 std::span<const SolutionStep> solution) {
  PuzzleAdvice advice{.is_next_move = true};
  const auto move = std::ranges::find_if(
      solution, [&](const SolutionStep& step) { return step.is_move || &step == &solution.back(); });
  for (auto step = solution.begin(); step <= move; ++step) advice.route.push_back(step->from.cell);
  advice.mark = move->from.cell;
  if (move->action.kind == PuzzleAction::Kind::use) {
    advice.text = phrases(
        "puzzle_hint.next_use",
        {{"move", part_prompt(phrases, puzzle, *part_at(puzzle, move->from.cell), move->from.setting)}});
  } else if (move->action.kind == PuzzleAction::Kind::wait) {
    advice.text = phrases("puzzle_hint.next_wait");
  } else {
    advice.mark = play_puzzle(puzzle, move->from, move->action).path.back();
    advice.route.push_back(*advice.mark);
    advice.text = phrases(advice.route.size() > 2 ? "puzzle_hint.next_walk" : "puzzle_hint.next_step",
                          {{"way", phrases("direction", move->action.way)}});
  }
  return advice;
}

}  // namespace

PuzzleAdvice puzzle_advice(const Phrases& phrases, const game::PuzzleVisit& visit, int count) {
  const Puzzle& puzzle = visit.puzzle;
  if (count == 1) return {puzzle_phrase(phrases, "puzzle_idea", puzzle)};
  if (puzzle.family == PuzzleFamily::clues) return advice_on_clues(phrases, puzzle, count - 1);
  const auto solution = solve_puzzle(puzzle, visit.state);
  if (!solution || solution->front().action.kind == PuzzleAction::Kind::reset)
    return {phrases("puzzle_hint.reset")};
  std::vector<SolutionStep> moves = *solution;
  std::erase_if(moves, [](const SolutionStep& step) { return !step.is_move; });
  if (count > 2 || moves.size() < 2) return advice_on_next_move(phrases, puzzle, *solution);
  PuzzleAdvice advice = advice_on_aim(phrases, puzzle, moves);
  advice.text =
      phrases("puzzle_hint.moves_left", {{"count", static_cast<int>(moves.size())}, {"aim", advice.text}});
  return advice;
}

}  // namespace delvewick::scenes
