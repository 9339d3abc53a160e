#include <gmock/gmock.h>

#include "engine/core/random.h"
#include "engine/dungeon/fixtures.h"
#include "engine/dungeon/knowledge.h"
#include "engine/dungeon/sight.h"
#include "tests/support/drawn_level.h"

namespace delvewick {
namespace {

Level level_of_random_dressing(Random& random, bool wraps) {
  Level level{.maze = {9, 8, wraps}};
  for (const Cell cell : level.maze.area()) {
    if (random.chance(50)) {
      level.maze.set_floor(cell);
    } else {
      set_dressing(level, cell, random.pick(every<Dressing>()));
    }
  }
  return level;
}

TEST(Dressing, SightCrossesEverySortButRock) {
  const Level level = DrawnLevel{"", "|. w l c p D .   .|", ""}.level;
  EXPECT_EQ(cells_in_sight(level, {0, 0}, 9).size(), 7);
  EXPECT_EQ(cells_in_sight(level, {6, 0}, 9), cells_in_sight(level, {0, 0}, 9));
  EXPECT_THAT(cells_in_sight(level.maze, {0, 0}, 9), testing::ElementsAre(Cell{0, 0}));
  EXPECT_EQ(view_length(level, {0, 0}, Direction::east), 3);
  EXPECT_TRUE(full_knowledge_of(level).has_explored({1, 0}));
  EXPECT_FALSE(full_knowledge_of(level).has_explored({7, 0}));
}

TEST(Dressing, IsSeenAcrossExactlyAsFloorWouldBeFromEitherSide) {
  Random random{3};
  for (int round = 0; round < 20; ++round) {
    const Level level = level_of_random_dressing(random, round % 2 == 0);
    Maze as_floor = level.maze;
    for (const Cell cell : level.maze.area()) as_floor.set_floor(cell, is_open_air(level, cell));
    for (const Cell cell : as_floor.floor_cells()) {
      ASSERT_EQ(cells_in_sight(level, cell, 5), cells_in_sight(as_floor, cell, 5));
      for (const Direction side : directions)
        ASSERT_EQ(lets_sight_through(level, {cell, side}),
                  lets_sight_through(level, level.maze.reversed({cell, side})));
    }
  }
}

TEST(Dressing, ALightInALakeShowsItsShoreFromAfar) {
  Level level = DrawnLevel{"", "|. w w w w w . .|", ""}.level;
  level.lights.push_back({{5, 0}, rgb(0x00ffff), 1});
  EXPECT_THAT(visible_cells(level, {0, 0}, 1),
              testing::ElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{4, 0}, Cell{5, 0}, Cell{6, 0}));
}

TEST(Dressing, TidyingLeavesNoTraceOfWhatWasDugOrFilled) {
  const Level plain = DrawnLevel{"", "|. .  |", ""}.level;
  Level level = DrawnLevel{"", "|. w c|", ""}.level;
  set_ceiling(level, {2, 0}, 30);
  level.maze.set_floor({1, 0});
  EXPECT_EQ(dressing_at(level, {1, 0}), Dressing::rock);
  set_dressing(level, {2, 0}, Dressing::rock);
  tidy_dressing(level);
  EXPECT_TRUE(level == plain);
}

TEST(Dressing, WhatIsFixedToAShoreHasNoWall) {
  using enum Direction;
  Level level = DrawnLevel{"", "|. w|", ""}.level;
  level.triggers.add({{0, 0}, east, {}, {}, "lever"});
  level.triggers.add({{0, 0}, north, {}, {}, "button"});
  level.features.add({0, 0}, Inscription{.side = east});
  level.props = {{{1, 0}, "banner", west}, {{1, 0}, "window", east}, {{1, 0}, "crystal"}};
  level.lights = {{{0, 0}, {}, 2, east}, {{0, 0}, {}, 2, south}};
  std::vector<std::string> names;
  for (const Fixture& fixture : fixtures_without_walls(level)) names.push_back(fixture.name);
  EXPECT_THAT(names, testing::ElementsAre("lever", "inscription", "banner", "light"));
}

}  // namespace
}  // namespace delvewick
