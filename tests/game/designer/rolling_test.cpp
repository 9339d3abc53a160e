#include <gmock/gmock.h>

#include "engine/dungeon/floor_links.h"
#include "engine/proof/proof.h"
#include "game/designer/area/wire_names.h"
#include "game/designer/commands/generator_brush.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/rolling/area_fills.h"
#include "game/designer/rolling/reroll.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

constexpr Area in_the_rock{8, 4, 7, 6};

/// A passage between the stairs along the north border, and rock below it.
Level passage_over_rock() {
  Level level{.depth = 3, .maze = {20, 14}};
  for (const Cell cell : Area{1, 1, 18, 1}) level.maze.set_floor(cell);
  level.features.add({1, 1}, StairsUp{});
  level.features.add({18, 1}, StairsDown{});
  return level;
}

std::string first_fault_of(const Level& level) {
  const Proof proof = prove(level);
  return proof.holds() ? "" : proof.faults.front().words;
}

TEST(GeneratorBrush, AMazeInTheRockIsJoinedToTheLevel) {
  Random random;
  const Level level = or_throw(with_maze(passage_over_rock(), in_the_rock, random));
  EXPECT_EQ(first_fault_of(level), "");
  EXPECT_EQ(level.maze.floor_cells().size(), 18U + 42U + 2U);
  EXPECT_GT(level.maze.built_edges().size(), 15U);
}

TEST(GeneratorBrush, WhatIsPutAcrossTheOnlyWayStillLetsThePartyThrough) {
  Random random;
  const Area across{8, 0, 6, 6};
  EXPECT_EQ(first_fault_of(or_throw(with_maze(passage_over_rock(), across, random))), "");
  const Level level = or_throw(with_puzzle_room(passage_over_rock(), across, {}, random));
  ASSERT_EQ(level.puzzles.size(), 1U);
  EXPECT_TRUE(level.puzzles.front().is_on_main_route);
  EXPECT_EQ(first_fault_of(level), "");
}

class RollingTest : public WorkbenchTest {};

TEST_F(RollingTest, TwoCopiesOfASetPieceWorkApart) {
  Random random;
  const GeneratorInputs& inputs = workbench.inputs();
  const Level one =
      or_throw(with_set_piece(passage_over_rock(), {1, 3, 9, 10}, inputs, "three_cages", random));
  const Level two = or_throw(with_set_piece(one, {11, 3, 9, 10}, inputs, "three_cages", random));
  EXPECT_EQ(first_fault_of(two), "");
  ASSERT_FALSE(one.triggers.empty());
  EXPECT_EQ(two.triggers.size(), 2 * one.triggers.size());
  EXPECT_EQ(wire_names_of(two).set.size(), 2 * wire_names_of(one).set.size());
  EXPECT_THAT(with_set_piece(one, {0, 0, 9, 9}, inputs, "", random).error().message,
              testing::HasSubstr("stairs_up"));
}

TEST_F(RollingTest, RollingTheRestKeepsWhatIsPinned) {
  workbench.generate({.seed = "5", .depth = 3});
  const Level& before = workbench.level();
  const std::atomic<bool> never = false;
  for (const Area& pin : std::span{before.rooms}.first(3)) {
    Random random;
    const Level after = or_throw(rerolled(before, {&pin, 1}, workbench.inputs(), random, never));
    EXPECT_EQ(first_fault_of(after), "");
    EXPECT_NE(after.maze, before.maze);
    for (const Cell cell : pin) {
      EXPECT_EQ(after.maze.is_floor(cell), before.maze.is_floor(cell));
      EXPECT_EQ(after.features.find<Chest>(cell) != nullptr, before.features.find<Chest>(cell) != nullptr);
    }
  }
}

TEST_F(RollingTest, ALastFloorGainsNoStairsDown) {
  workbench.generate({.seed = "5", .depth = 3});
  Level last = workbench.level();
  const Cell end = way_down(last).value();
  last.features.clear(end);
  last.features.add(end, GoalItem{});
  const std::atomic<bool> never = false;
  Random random;
  const Level after = or_throw(rerolled(last, {}, workbench.inputs(), random, never));
  EXPECT_EQ(first_fault_of(after), "");
  EXPECT_TRUE(after.features.locate<GoalItem>());
  EXPECT_FALSE(way_down(after));
}

}  // namespace
}  // namespace delvewick::designer
