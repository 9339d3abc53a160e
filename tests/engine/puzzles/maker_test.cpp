#include <gmock/gmock.h>

#include <deque>
#include <map>
#include <set>

#include "engine/dungeon/puzzle_flaws.h"
#include "engine/dungeon/puzzle_solver.h"
#include "engine/puzzles/deal.h"
#include "engine/puzzles/grades.h"
#include "tests/engine/puzzles/puzzle_samples.h"

namespace delvewick {
namespace {

std::string kind_words(PuzzleKind kind) {
  return fmt::format("{}_{}",
                     kind.family == PuzzleFamily::clues ? name_of(kind.riddle) : name_of(kind.family),
                     name_of(kind.grade));
}

Puzzle made_for(PuzzleKind kind, int seed, const PuzzleSite& site) {
  Random random = Random::stream(std::to_string(seed), "test");
  return make_puzzle(kind, site, random).value();
}

/// The least total cost of a solution, by trying every action in every state.
template <class Cost>
int least_cost(const Puzzle& puzzle, const Cost& cost) {
  std::map<PuzzleState, int> best{{start_of(puzzle), 0}};
  int least = 1000;
  for (std::deque<PuzzleState> open{start_of(puzzle)}; !open.empty(); open.pop_front()) {
    for (const PuzzleAction action : every_plain_action()) {
      const PuzzleOutcome outcome = play_puzzle(puzzle, open.front(), action);
      if (outcome.result == PuzzleResult::nothing || outcome.result == PuzzleResult::left) continue;
      const int total = best[open.front()] + cost(open.front(), outcome);
      if (outcome.result == PuzzleResult::solved) {
        least = std::min(least, total);
      } else if (int& known = best.try_emplace(outcome.state, least).first->second; total < known) {
        known = total;
        open.push_back(outcome.state);
      }
    }
  }
  return least;
}

int fewest_moves(const Puzzle& puzzle) {
  return least_cost(puzzle, [&](PuzzleState from, const PuzzleOutcome& outcome) {
    const bool slides =
        is_ice(puzzle, from.cell) || (!outcome.path.empty() && is_ice(puzzle, outcome.path.front()));
    return slides || outcome.part != nullptr || !outcome.sentinel_path.empty() ? 1 : 0;
  });
}

int fewest_parts_put_back(const Puzzle& puzzle) {
  return least_cost(puzzle, [&](PuzzleState, const PuzzleOutcome& outcome) {
    const PuzzlePart* part = outcome.part;
    return part != nullptr && is_on(puzzle, *part, outcome.state.setting) == part->starts_on ? 1 : 0;
  });
}

class PuzzleMaker : public testing::TestWithParam<PuzzleKind> {};

TEST_P(PuzzleMaker, RoomsEarnTheirGradeAndDifferInLogic) {
  constexpr int seeds = 12;
  const PuzzleKind kind = GetParam();
  std::set<std::uint64_t> logics;
  for (int seed = 0; seed < seeds; ++seed) {
    const Puzzle puzzle = made_for(kind, seed, {usual_puzzle_area(kind)});
    ASSERT_EQ(flaw_in_parts(puzzle), std::nullopt) << seed;
    ASSERT_EQ(earned_grade(puzzle), kind.grade) << seed;
    logics.insert(measure_puzzle(puzzle)->logic);
  }
  // Carrying one stone to one plate is the only thing that two or three moves can do with weights.
  const bool has_one_logic = kind == PuzzleKind{PuzzleFamily::weights, PuzzleGrade::teaching};
  EXPECT_GE(logics.size(), has_one_logic ? 1U : 3U);
}

TEST_P(PuzzleMaker, ItsFiguresAgreeWithBruteForceHoweverItIsMirrored) {
  for (int seed = 0; seed < 4; ++seed) {
    const Puzzle made = made_for(GetParam(), seed, {usual_puzzle_area(GetParam())});
    const Puzzle puzzle = moved_puzzle(made, {3, 5}, seed % 2 == 1, seed >= 2);
    EXPECT_EQ(measure_puzzle(puzzle)->logic, measure_puzzle(made)->logic) << seed;
    if (puzzle.family == PuzzleFamily::clues) continue;
    EXPECT_EQ(fewest_moves(puzzle), puzzle.moves) << seed;
    EXPECT_EQ(hint_for(puzzle, start_of(puzzle))->moves_left, puzzle.moves) << seed;
    if (puzzle.parts.empty()) continue;
    EXPECT_EQ(fewest_parts_put_back(puzzle), puzzle.reversals) << seed;
  }
}

TEST_P(PuzzleMaker, ItKeepsToGivenDoorsAndHangsNothingOnAGateOrADoor) {
  const PuzzleSite site{{2, 2, 6, 5}, EdgeId{{2, 3}, Direction::west}, EdgeId{{5, 6}, Direction::south}};
  const Puzzle puzzle = made_for(GetParam(), 1, site);
  EXPECT_EQ(flaw_in_parts(puzzle), std::nullopt);
  EXPECT_EQ(earned_grade(puzzle), GetParam().grade);
  EXPECT_EQ(puzzle.entrance, site.entrance);
  EXPECT_EQ((EdgeId{puzzle.goal, puzzle.exit.value()}), site.exit);
  for (const PuzzlePart& part : puzzle.parts) {
    if (!part.side) continue;
    const Cell behind = part.cell + *part.side;
    const auto is_behind = [&](EdgeId edge) {
      return edge == EdgeId{part.cell, *part.side} || edge == EdgeId{behind, opposite(*part.side)};
    };
    EXPECT_TRUE(!puzzle.area.contains(behind) || std::ranges::any_of(puzzle.railings, is_behind));
  }
}

INSTANTIATE_TEST_SUITE_P(Kinds, PuzzleMaker, testing::ValuesIn(every_puzzle_kind()),
                         [](const auto& info) { return kind_words(info.param); });

TEST(PuzzleSizes, ASiteThatIsTooSmallOrTooLargeGetsNone) {
  Random random;
  EXPECT_FALSE(make_puzzle({}, {{0, 0, 3, 6}}, random));
  EXPECT_FALSE(make_puzzle({}, {{0, 0, 9, 6}}, random));
  for (const PuzzleFamily family : every<PuzzleFamily>()) {
    for (const Area& area : {Area{0, 0, 4, 4}, Area{0, 0, 8, 8}})
      EXPECT_EQ(earned_grade(made_for({family, PuzzleGrade::normal}, 1, {area})), PuzzleGrade::normal);
  }
}

TEST(PuzzleDeal, EachFamilyIsTaughtFirstAndARunMeetsEveryGrade) {
  std::set<PuzzleFamily> first_families;
  for (int seed = 0; seed < 60; ++seed) {
    const int least = 1 + seed % 3;
    const int most = least + seed % 2;
    std::set<PuzzleFamily> taught;
    std::set<PuzzleGrade> grades;
    EXPECT_THAT(deal_puzzles(std::to_string(seed), 1, least, most), testing::IsEmpty());
    for (int depth = 2; depth <= 20; ++depth) {
      const std::vector<DealtPuzzle> dealt = deal_puzzles(std::to_string(seed), depth, least, most);
      ASSERT_THAT(std::ssize(dealt), testing::AllOf(testing::Ge(least), testing::Le(most)));
      for (const auto& [kind, is_for_main_route] : dealt) {
        EXPECT_TRUE(taught.contains(kind.family) || kind.grade == PuzzleGrade::teaching);
        EXPECT_FALSE(is_for_main_route && kind.grade == PuzzleGrade::hard);
        if (depth <= 10) grades.insert(kind.grade);
      }
      for (const DealtPuzzle& puzzle : dealt) taught.insert(puzzle.kind.family);
      if (depth == 2) first_families.insert(dealt.front().kind.family);
    }
    EXPECT_EQ(grades.size(), 3U);
  }
  EXPECT_EQ(first_families.size(), 6U);
}

}  // namespace
}  // namespace delvewick
