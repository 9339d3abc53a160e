#include <gmock/gmock.h>

#include <cstdlib>

#include "engine/proof/proof.h"
#include "engine/puzzles/deal.h"
#include "engine/puzzles/grades.h"
#include "engine/puzzles/placing.h"
#include "tests/engine/generator/shipped.h"

namespace delvewick::generator {
namespace {

using testing::HasSubstr;

/// DELVEWICK_PUZZLE_SWEEP=100000 makes this the sweep that docs/puzzles.md reports.
int puzzle_floors_to_sweep() {
  const char* asked = std::getenv("DELVEWICK_PUZZLE_SWEEP");
  return asked ? std::stoi(asked) : 180;
}

bool holds_only_its_prize(const Level& level, const Puzzle& puzzle) {
  const auto is_inside = [&](const auto& thing) { return puzzle.area.contains(thing.cell); };
  for (const Cell cell : puzzle.area) {
    if (level.zones[cell] > 0 || level.features.at(cell).size() != (cell == puzzle.goal ? 1U : 0U))
      return false;
  }
  return std::ranges::none_of(level.props, is_inside) && std::ranges::none_of(level.lights, is_inside) &&
         std::ranges::none_of(level.items, is_inside) && std::ranges::count(level.rooms, puzzle.area) == 1;
}

void expect_sound_room(const Level& level, const Puzzle& puzzle) {
  EXPECT_EQ(earned_grade(puzzle), puzzle.grade);
  EXPECT_TRUE(holds_only_its_prize(level, puzzle));
  // Behind two doors, either key will do.
  const bool has_other_way = std::ranges::count(level.patterns, "two_doors") > 0;
  EXPECT_EQ(bars_the_way(level, puzzle), puzzle.is_on_main_route && !has_other_way);
  EXPECT_NE(level.features.find<Chest>(puzzle.goal) != nullptr, puzzle.is_on_main_route);
  EXPECT_FALSE(puzzle.grade == PuzzleGrade::hard && puzzle.is_on_main_route);
}

TEST(PuzzleFloors, EveryFloorFromDepthTwoHasItsDealtPuzzleAndPassesTheProof) {
  int rooms = 0;
  int on_main_route = 0;
  int with_two_doors = 0;
  for (int seed = 0; seed < puzzle_floors_to_sweep(); ++seed) {
    const int depth = 2 + seed % 9;
    SCOPED_TRACE(fmt::format("seed {}, depth {}", seed, depth));
    const Result<Level> level = generate(shipped().library, shipped().tables, std::to_string(seed), depth);
    ASSERT_TRUE(level) << level.error().message;
    ASSERT_TRUE(prove(*level).holds());
    ASSERT_FALSE(level->puzzles.empty());
    const PuzzleKind first = deal_puzzles(level->seed, depth, 1, 1).front().kind;
    EXPECT_TRUE(std::ranges::any_of(level->puzzles, [&](const Puzzle& puzzle) {
      return PuzzleKind{puzzle.family, puzzle.grade, puzzle.riddle} == first;
    }));
    for (const Puzzle& puzzle : level->puzzles) {
      expect_sound_room(*level, puzzle);
      ++rooms;
      on_main_route += puzzle.is_on_main_route ? 1 : 0;
      with_two_doors += puzzle.exit ? 1 : 0;
    }
  }
  EXPECT_GE(100 * on_main_route / rooms, 55);
  fmt::print("{} levels proved, with {} puzzle rooms: {} on the main route, {} with two doors\n",
             puzzle_floors_to_sweep(), rooms, on_main_route, with_two_doors);
}

TEST(PuzzleFloors, DepthOneHasNoneAndNorHasAPresetThatTurnsThemOff) {
  Preset preset = shipped().preset("wizardry");
  EXPECT_THAT(or_throw(shipped().level(1, 1, preset)).puzzles, testing::IsEmpty());
  EXPECT_THAT(or_throw(shipped().level(1, 4, preset)).puzzles, testing::Not(testing::IsEmpty()));
  preset.puzzles = {0, 0};
  EXPECT_THAT(or_throw(shipped().level(1, 4, preset)).puzzles, testing::IsEmpty());
}

TEST(PuzzleFloors, APresetWithNoRoomSizeForOneIsRefusedByName) {
  Preset preset = shipped().preset("catacombs");
  preset.large_height = preset.medium_height = preset.small_height = {3, 3};
  EXPECT_THAT(shipped().level(1, 5, preset).error().message, HasSubstr("'puzzles' needs a room of 4x4"));
  preset.puzzles = {0, 2};
  EXPECT_THAT(or_throw(shipped().level(1, 5, preset)).puzzles, testing::IsEmpty());
}

TEST(PuzzleFloors, APresetWithNoPlaceForThemIsRefusedByName) {
  Preset preset = shipped().preset("catacombs");
  preset.width = preset.height = 16;
  preset.puzzles = {4, 4};
  EXPECT_THAT(shipped().level(1, 5, preset).error().message, HasSubstr("'puzzles'"));
}

}  // namespace
}  // namespace delvewick::generator
