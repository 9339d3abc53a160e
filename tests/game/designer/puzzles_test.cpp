#include "engine/dungeon/puzzle_solver.h"
#include "engine/puzzles/placing.h"
#include "game/designer/editing/level_diff.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/editing/vault_plan.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

class WorkbenchPuzzles : public WorkbenchTest {
 protected:
  void SetUp() override { workbench.edit(start, "start"); }

  Level start = or_throw(puzzle_level({PuzzleFamily::mirrors, PuzzleGrade::normal}, "1", 5, 5));
  Puzzle room = start.puzzles.front();
};

TEST_F(WorkbenchPuzzles, SurviveOtherEditsResizingAndSaving) {
  add_a_chest(workbench);
  workbench.edit(or_throw(resized(workbench.level(), 20, 20, false)), "size");
  const auto file = home.path() / "levels" / "beam.json";
  or_throw(workbench.save_level_as(file));
  Warnings warnings;
  EXPECT_TRUE(
      or_throw(parse_annotated_level(or_throw(read_file(file)), "beam.json", warnings)).level.puzzles ==
      start.puzzles);
}

TEST_F(WorkbenchPuzzles, GoWhenACellIsFilledOrErasedAndComeBackWithUndo) {
  for (const Brush& brush : {Brush{GroundBrush{false}}, Brush{Eraser{}}}) {
    stroke(workbench, brush, {{room.area.centre()}});
    EXPECT_THAT(workbench.level().puzzles, testing::IsEmpty());
    EXPECT_THAT(diff_levels(start, workbench.level()).changes.at(0).words,
                testing::HasSubstr("puzzle (mirrors"));
    workbench.undo();
    EXPECT_TRUE(workbench.level() == start);
  }
}

TEST_F(WorkbenchPuzzles, AreNamedAsLostInAVault) {
  EXPECT_THAT(vault_plan(start, room.area).losses, testing::Contains("puzzle"));
}

TEST(PreviewPuzzles, TheWalkerSolvesEveryFamilyByTheRules) {
  for (const PuzzleFamily family : every<PuzzleFamily>()) {
    PreviewWalker walker{or_throw(puzzle_level({family, PuzzleGrade::normal}, "1", 5, 5))};
    const Puzzle puzzle = walker.level().puzzles.front();
    walker.stand_at(puzzle.entrance.cell + puzzle.entrance.side);
    walker.step(opposite(puzzle.entrance.side));
    const std::vector<SolutionStep> solution = solve_puzzle(puzzle, start_of(puzzle)).value();
    for (const SolutionStep& step : solution) {
      ASSERT_FALSE(is_solved(puzzle, walker.progress()));
      ASSERT_EQ(walker.cell(), step.from.cell);
      if (step.action.kind == PuzzleAction::Kind::step) {
        walker.step(step.action.way);
      } else {
        EXPECT_TRUE(walker.use());
      }
    }
    EXPECT_TRUE(is_solved(puzzle, walker.progress()));
  }
}

}  // namespace
}  // namespace delvewick::designer
