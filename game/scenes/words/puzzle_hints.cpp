#include "game/scenes/words/puzzle_hints.h"

#include <algorithm>
#include <span>

#include <map>
#include "engine/dungeon/puzzle_clues.h"
#include "engine/dungeon/puzzle_solver.h"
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
  if (puzzle.riddle == Riddle::order)
    return {phrases("puzzle_hint.because", {{"facts", facts}, {"clue", clue_text(phrases, clue)}})};
  return {phrases("puzzle_hint.because_of_statue",
                  {{"facts", facts}, {"sign", sign_name(phrases, clue.signs.front())}})};
}

// Where it stays for the most steps of the solution, other than where it is.
Cell sentinels_trap(const Puzzle& puzzle, std::span<const SolutionStep> solution) {
  std::map<PuzzleSetting, int> stays;
  for (const SolutionStep& step : solution)
    stays[step.from.setting] += step.from.setting == solution.front().from.setting ? 0 : 1;
  return sentinel_cell(
             puzzle, std::ranges::max_element(stays, {}, [](const auto& stay) { return stay.second; })->first)
      .value();
}

// On ice, where the solution is after half its moves. Among gates, its last move.
PuzzleAdvice advice_on_aim(const Phrases& phrases, const Puzzle& puzzle,
                           std::span<const SolutionStep> solution, std::span<const SolutionStep> moves) {
  if (puzzle.family == PuzzleFamily::ice)
    return {phrases("puzzle_hint.stop_here"), moves[moves.size() / 2].from.cell};
  if (puzzle.sentinel)
    return {.text = phrases("puzzle_hint.lure_here"),
            .mark = sentinels_trap(puzzle, solution),
            .marks_sentinel = true};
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
    advice.mark.reset();
    advice.route.push_back(play_puzzle(puzzle, move->from, move->action).path.back());
    advice.text = phrases("puzzle_hint.next_walk");
  }
  return advice;
}

}  // namespace

PuzzleAdvice puzzle_advice(const Phrases& phrases, const game::PuzzleVisit& visit, int count) {
  const Puzzle& puzzle = visit.puzzle;
  if (is_lost(visit)) return {.text = phrases("puzzle_hint.reset"), .is_next_move = true};
  if (count == 1) return {puzzle_phrase(phrases, "puzzle_idea", puzzle)};
  if (puzzle.family == PuzzleFamily::clues) return advice_on_clues(phrases, puzzle, count - 1);
  const auto solution = solve_puzzle(puzzle, visit.state);
  std::vector<SolutionStep> moves = solution.value();
  std::erase_if(moves, [](const SolutionStep& step) { return !step.is_move; });
  if (count > 2 || moves.size() < 2) return advice_on_next_move(phrases, puzzle, *solution);
  PuzzleAdvice advice = advice_on_aim(phrases, puzzle, *solution, moves);
  // Steps that the sentinel ignores are no moves, so a count would only puzzle the player.
  if (!puzzle.sentinel) advice.moves_left = static_cast<int>(moves.size());
  return advice;
}

bool is_lost(const game::PuzzleVisit& visit) {
  if (visit.puzzle.family == PuzzleFamily::clues) return false;
  const auto solution = solve_puzzle(visit.puzzle, visit.state);
  return !solution || solution->front().action.kind == PuzzleAction::Kind::reset;
}

PuzzleVerdict verdict_on(const Phrases& phrases, const game::PuzzleVisit& before, const PuzzlePart& last) {
  const Puzzle& puzzle = before.puzzle;
  RiddleAnswer answer(riddle_size(puzzle));
  std::string order;
  if (puzzle.riddle == Riddle::order) {
    std::vector<int> pulls = pulls_so_far(puzzle, before.state.setting);
    pulls.push_back(last.sign);
    for (int turn = 0; turn < std::ssize(pulls); ++turn) {
      answer.at(pulls[turn]) = turn;
      order += (turn == 0 ? "" : ", ") + sign_name(phrases, pulls[turn]);
    }
  }
  for (const PuzzlePart& part : puzzle.parts) {
    if (part.kind == PuzzlePartKind::statue)
      answer.at(part.sign) = is_on(puzzle, part, before.state.setting) ? 1 : 0;
  }
  const auto broken =
      std::ranges::find_if(puzzle.clues, [&](const Clue& clue) { return !clue_fits(clue, answer); });
  if (broken == puzzle.clues.end()) return {phrases("puzzle_event.wrong_answer")};
  const int index = static_cast<int>(broken - puzzle.clues.begin());
  if (puzzle.riddle == Riddle::order)
    return {phrases("puzzle.wrong_order", {{"order", order}, {"clue", clue_text(phrases, *broken)}}), index};
  return {phrases("puzzle.wrong_halos", {{"sign", sign_name(phrases, broken->signs.front())}}), index};
}

}  // namespace delvewick::scenes
