#include <gmock/gmock.h>

#include "engine/dungeon/puzzle_clues.h"
#include "engine/dungeon/puzzle_solver.h"
#include "engine/puzzles/grades.h"
#include "tests/engine/puzzles/puzzle_samples.h"
#include "tests/support/drawn_level.h"

namespace delvewick {
namespace {

using testing::ElementsAre;

// clang-format off
Puzzle two_gates() {
  return puzzle_alone(PuzzleFamily::levers, {"---------",
                                             "|@AA .a$|",
                                             "---------"});
}

Puzzle three_levers() {
  return puzzle_alone(PuzzleFamily::levers, {"---------",
                                             "|$:. .b.|",
                                             "|       |",
                                             "|.:B .:C|",
                                             "|C A :  |",
                                             "|. . .:.|",
                                             "|c : : a|",
                                             "|. . .:A|",
                                             "|       |",
                                             "|. . . @|",
                                             "---------"});
}

Puzzle one_stone() {
  return puzzle_alone(PuzzleFamily::weights, {"-----------",
                                              "|@ a B Cb$|",
                                              "-----------"});
}

Puzzle borrowed_beam() {
  return puzzle_alone(PuzzleFamily::mirrors, {"-----------B-",
                                              "|$ . / .:. \\|",
                                              "|           |",
                                              "|. . . .:. .|",
                                              "|: b : :    |",
                                              "*. . / .:. .|",
                                              "|           |",
                                              "|. @ / .a. .A",
                                              "-------------"});
}

Puzzle frozen_pond() {
  return puzzle_alone(PuzzleFamily::ice, {"-----------",
                                          "|@ ~ ~:~ ~|",
                                          "|         |",
                                          "|~ ~ . ~ ~|",
                                          "|         |",
                                          "|~ ~ ~ $ ~|",
                                          "-----------"});
}

Puzzle sentinel_and_corner() {
  return puzzle_alone(PuzzleFamily::sentinel, {"-------------",
                                               "|@ . . . . .|",
                                               "|           |",
                                               "|. . . . . .|",
                                               "|        :  |",
                                               "|. . . .:. .|",
                                               "|           |",
                                               "|. . . . . .|",
                                               "|    :      |",
                                               "|. $ . M . .|",
                                               "-------------"});
}

/// B is just before A, and C is not first.
Puzzle three_pulls() {
  Puzzle puzzle = puzzle_alone(PuzzleFamily::clues, {"-----------",
                                                     "|@ A B Ca$|",
                                                     "-----------"});
  puzzle.clues = {{ClueForm::just_before, {1, 0}}, {ClueForm::not_first, {2}}};
  return puzzle;
}
// clang-format on

TEST(PuzzleRules, ALeverOpensSomeGatesAndShutsOthers) {
  const Puzzle puzzle = two_gates();
  EXPECT_EQ(after_keys(puzzle, "eee").result, PuzzleResult::nothing);
  EXPECT_EQ(after_keys(puzzle, "euw").result, PuzzleResult::nothing);
  EXPECT_EQ(after_keys(puzzle, "euee").result, PuzzleResult::solved);
}

TEST(PuzzleRules, ThePartyCarriesOneStoneAndAGateNeedsItsPlateLoaded) {
  const Puzzle puzzle = one_stone();
  EXPECT_EQ(after_keys(puzzle, "eeu").result, PuzzleResult::nothing);
  EXPECT_TRUE(is_carrying_stone(puzzle, after_keys(puzzle, "eu").state.setting));
  EXPECT_EQ(after_keys(puzzle, "eueeue").result, PuzzleResult::nothing);
  EXPECT_EQ(after_keys(puzzle, "eueuee").result, PuzzleResult::solved);

  Puzzle with_two = puzzle;
  with_two.parts[2].starts_on = true;
  EXPECT_EQ(after_keys(with_two, "eueeu").result, PuzzleResult::nothing);
}

TEST(PuzzleRules, TheBeamTurnsAtMirrorsCrossesRailingsAndOpensItsReceiversGate) {
  const Puzzle puzzle = borrowed_beam();
  EXPECT_EQ(beam_of(puzzle, start_of(puzzle).setting).back(), (EdgeId{{5, 3}, Direction::south}));
  const PuzzleSetting setting = after_keys(puzzle, "neusu").state.setting;
  EXPECT_EQ(beam_of(puzzle, setting).back(), (EdgeId{{5, 3}, Direction::east}));
  for (const PuzzleGate& gate : puzzle.gates) EXPECT_EQ(is_open(puzzle, gate, setting), gate.sign == 0);
}

TEST(PuzzleRules, ASlideEndsAtARailingAWallRoughGroundOrTheGoal) {
  const Puzzle puzzle = frozen_pond();
  EXPECT_THAT(after_keys(puzzle, "e").path, ElementsAre(Cell{1, 0}, Cell{2, 0}));
  EXPECT_EQ(after_keys(puzzle, "s").state.cell, (Cell{0, 2}));
  EXPECT_EQ(after_keys(puzzle, "es").state.cell, (Cell{2, 1}));
  EXPECT_EQ(after_keys(puzzle, "se").result, PuzzleResult::solved);
  EXPECT_EQ(after_keys(puzzle, "se").state.cell, puzzle.goal);
}

TEST(PuzzleRules, TheSentinelTakesTwoStepsEastOrWestFirstAndNeverGoesRound) {
  const Puzzle puzzle = sentinel_and_corner();
  EXPECT_THAT(after_keys(puzzle, "e").sentinel_path, ElementsAre(Cell{2, 4}, Cell{1, 4}));
  Puzzle under_railing = puzzle;
  under_railing.sentinel = Cell{2, 4};
  const PuzzleState due_north{{2, 0}, start_of(under_railing).setting};
  EXPECT_EQ(play_puzzle(under_railing, due_north, {PuzzleAction::Kind::wait}).result, PuzzleResult::nothing);
}

TEST(PuzzleRules, BeingCaughtPutsAllBack) {
  const Puzzle puzzle = sentinel_and_corner();
  const PuzzleOutcome outcome = after_keys(puzzle, "ss.");
  EXPECT_EQ(after_keys(puzzle, "s").result, PuzzleResult::moved);
  EXPECT_EQ(outcome.result, PuzzleResult::caught);
  EXPECT_EQ(outcome.state, start_of(puzzle));
}

TEST(PuzzleRules, AnOrderIsJudgedOnlyAtTheLastPull) {
  const Puzzle puzzle = three_pulls();
  EXPECT_EQ(after_keys(puzzle, "eueu").result, PuzzleResult::moved);
  EXPECT_THAT(pulls_so_far(puzzle, after_keys(puzzle, "eeuwu").state.setting), ElementsAre(1, 0));
  EXPECT_EQ(after_keys(puzzle, "euu").result, PuzzleResult::nothing);
  EXPECT_EQ(after_keys(puzzle, "eueueu").result, PuzzleResult::wrong);
  EXPECT_EQ(after_keys(puzzle, "eueueu").state.setting, start_of(puzzle).setting);
  EXPECT_EQ(after_keys(puzzle, "eeuwueeu").result, PuzzleResult::solved);
}

TEST(PuzzleRules, LeavingAndResettingPutThePartsBack) {
  const Puzzle puzzle = one_stone();
  const PuzzleOutcome left = after_keys(puzzle, "euww");
  EXPECT_EQ(left.result, PuzzleResult::left);
  EXPECT_EQ(left.state, (PuzzleState{{-1, 0}, start_of(puzzle).setting}));
  EXPECT_EQ(after_keys(puzzle, "euer").state, start_of(puzzle));
}

TEST(PuzzleRules, ProgressHoldsTheSettingAndNothingAtTheStart) {
  const Puzzle puzzle = sentinel_and_corner();
  const PuzzleOutcome outcome = after_keys(puzzle, "ee");
  Progress progress;
  record_outcome(puzzle, outcome, progress);
  EXPECT_EQ(setting_of(puzzle, progress), outcome.state.setting);
  enter_puzzle(puzzle, puzzle.entrance.cell, progress);
  EXPECT_EQ(progress, Progress{});
  enter_puzzle(puzzle, puzzle.goal, progress);
  EXPECT_TRUE(is_solved(puzzle, progress));
}

TEST(PuzzleRules, AnImpossibleSettingInASaveIsTheStart) {
  for (const Puzzle& puzzle : {sentinel_and_corner(), one_stone(), three_pulls(), two_gates()}) {
    Progress progress;
    record_outcome(puzzle, {.state = {{}, 255}}, progress);
    EXPECT_EQ(setting_of(puzzle, progress), start_of(puzzle).setting);
  }
}

TEST(PuzzleHints, NameTheNextPartAndHowManyMovesAreLeft) {
  const Puzzle puzzle = three_levers();
  const auto first = hint_for(puzzle, start_of(puzzle));
  EXPECT_EQ(first->part->sign, 0);
  EXPECT_EQ(first->moves_left, 5);
  EXPECT_EQ(hint_for(puzzle, after_keys(puzzle, "nu").state)->part->sign, 2);
  EXPECT_EQ(hint_for(two_gates(), after_keys(two_gates(), "eu").state)->moves_left, 0);
}

TEST(PuzzleHints, AdviseAResetRatherThanAWrongAnswer) {
  const Puzzle puzzle = three_pulls();
  EXPECT_EQ(hint_for(puzzle, after_keys(puzzle, "eu").state)->next.action.kind, PuzzleAction::Kind::reset);
}

TEST(PuzzleFigures, CountMovesAndTheFewestReversals) {
  const auto figures = [](const Puzzle& puzzle) {
    return std::pair{measure_puzzle(puzzle).value().moves, measure_puzzle(puzzle).value().reversals};
  };
  EXPECT_EQ(figures(three_levers()), std::pair(5, 2));
  EXPECT_EQ(figures(borrowed_beam()), std::pair(4, 1));
  EXPECT_EQ(earned_grade(three_levers()), PuzzleGrade::normal);
}

TEST(PuzzleFigures, ARoomThatCanCutThePartyOffFromItsDoorHasNone) {
  // From the east side, every slide back ends on the goal.
  EXPECT_FALSE(measure_puzzle(frozen_pond()));
}

TEST(PuzzleFigures, TwoMovesInARowAreGuessedSevenTimesInEight) {
  // After the first move, each pair of moves wins half the time. Six moves allow three tries.
  Puzzle stone = one_stone();
  stone.parts.pop_back();
  EXPECT_EQ(measure_puzzle(stone)->random_share, 88);
}

TEST(PuzzleFigures, ARoomWithAnIdlePartEarnsNoGrade) {
  Puzzle puzzle = one_stone();
  EXPECT_EQ(earned_grade(puzzle), std::nullopt);
  puzzle.parts.pop_back();
  EXPECT_EQ(earned_grade(puzzle), PuzzleGrade::teaching);
}

TEST(Clues, StrikingOutStallsWhereSomethingMustBeSupposed) {
  const std::vector<Clue> liars{{ClueForm::honest, {0, 2}},
                                {ClueForm::alike, {1, 2, 3}},
                                {ClueForm::lies, {2, 1}},
                                {ClueForm::lies, {3, 1}}};
  EXPECT_THAT(answers_to(Riddle::liars, 4, liars), ElementsAre(ElementsAre(0, 1, 0, 0)));
  EXPECT_EQ(deductions_from(Riddle::liars, 4, liars).front().clue, std::nullopt);

  const std::vector<Clue> order{
      {ClueForm::just_before, {1, 2}}, {ClueForm::apart, {2, 3}}, {ClueForm::inside, {3}}};
  EXPECT_THAT(answers_to(Riddle::order, 4, order), ElementsAre(ElementsAre(0, 2, 3, 1)));
  const std::vector<Deduction> steps = deductions_from(Riddle::order, 4, order);
  ASSERT_EQ(steps.size(), 4U);
  for (const Deduction& step : steps) EXPECT_TRUE(step.clue);
}

}  // namespace
}  // namespace delvewick
