#include <gmock/gmock.h>

#include "engine/level_file/level_file.h"
#include "tests/support/test_files.h"
#include "tests/tools/level/captured.h"

namespace delvewick::level_tool {
namespace {

TEST(PuzzleCommand, WritesALevelThatPassesTheCheck) {
  const ScratchFolder folder;
  const std::string file = utf8_of(folder.path() / "room.json");
  ASSERT_EQ(capture(run_puzzle, {.family = "Liars", .grade = "hard", .size = "6x4", .output = file}).status,
            0);
  EXPECT_EQ(capture(run_check, {{file}}).status, 0);
  Warnings warnings;
  const Puzzle puzzle = or_throw(load_level(path_from_utf8(file), warnings)).puzzles.at(0);
  EXPECT_EQ(puzzle.riddle, Riddle::liars);
  EXPECT_EQ(puzzle.grade, PuzzleGrade::hard);
  EXPECT_EQ(puzzle.area.size(), 24);
}

TEST(PuzzleCommand, CaptionsItsPlan) {
  EXPECT_THAT(capture(run_puzzle, {.family = "weights", .grade = "teaching", .format = "ascii"}).out,
              testing::EndsWith("weights, teaching: 2 moves, 0 reversals\n"));
}

TEST(PuzzleCommand, RefusesBadInputByName) {
  const auto refusal = [](const PuzzleOptions& options) {
    const Captured result = capture(run_puzzle, options);
    EXPECT_EQ(result.status, 2);
    return result.err;
  };
  EXPECT_THAT(refusal({"water", "hard"}), testing::HasSubstr("FAMILY"));
  EXPECT_THAT(refusal({"ice", "easy"}), testing::HasSubstr("GRADE"));
  EXPECT_THAT(refusal({.family = "ice", .grade = "hard", .size = "9x4"}), testing::HasSubstr("not 9x4"));
}

}  // namespace
}  // namespace delvewick::level_tool
