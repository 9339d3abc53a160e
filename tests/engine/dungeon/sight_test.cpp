#include "engine/dungeon/sight.h"

#include <gmock/gmock.h>

#include "engine/dungeon/knowledge.h"
#include "tests/support/drawn_level.h"

namespace delvewick {
namespace {

using testing::ElementsAre;

TEST(Sight, DoesNotBendRoundACornerOrSlipThroughAJoint) {
  const Maze maze = DrawnLevel{"-------",  //
                               "|. . .|",  //
                               "|---- |",  //
                               "|.|. .|",  //
                               "-------"}
                        .level.maze;
  EXPECT_THAT(cells_in_sight(maze, {0, 0}, 5), ElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{2, 0}, Cell{2, 1}));
  EXPECT_THAT(cells_in_sight(maze, {0, 1}, 5), ElementsAre(Cell{0, 1}));
}

TEST(Sight, ReachesAsFarAsTheLightAndAsFarAsOtherLights) {
  Level level = DrawnLevel{"---------------", "|. . . . . . .|", "---------------"}.level;
  EXPECT_THAT(visible_cells(level, {0, 0}, 1), ElementsAre(Cell{0, 0}, Cell{1, 0}));
  level.lights.push_back({{6, 0}, rgb(0xffffff), 1});
  EXPECT_THAT(visible_cells(level, {0, 0}, 1), ElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{5, 0}, Cell{6, 0}));
}

TEST(Sight, ALightBehindAShutDoorLightsNothingHere) {
  Level level = DrawnLevel{"-----------", "|. . . .+.|", "-----------"}.level;
  level.lights.push_back({{4, 0}, rgb(0xffffff), 3});
  EXPECT_THAT(visible_cells(level, {0, 0}, 1), ElementsAre(Cell{0, 0}, Cell{1, 0}));
}

TEST(Sight, DarknessHidesItselfAndBlindsThoseInIt) {
  const Level level = DrawnLevel{"-------", "|. . d|", "-------"}.level;
  EXPECT_THAT(visible_cells(level, {0, 0}, 4), ElementsAre(Cell{0, 0}, Cell{1, 0}));
  EXPECT_THAT(visible_cells(level, {2, 0}, 4), ElementsAre(Cell{2, 0}));
}

TEST(Sight, CrossesTheBorderOfAWrappingMaze) {
  Maze maze{6, 2, true};
  for (const Cell cell : Area{0, 0, 6, 1}) maze.set_floor(cell);
  EXPECT_THAT(cells_in_sight(maze, {0, 0}, 1), ElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{5, 0}));
  EXPECT_EQ(view_length(maze, {0, 0}, Direction::west), 6);
}

TEST(Knowledge, SecretsLocksAndOneWaysDoNotShowUntilTried) {
  Level level = DrawnLevel{"---------", "|.#.L. .|", "---------"}.level;
  const EdgeId secret{{0, 0}, Direction::east};
  const EdgeId lock{{2, 0}, Direction::west};
  const EdgeId one_way{{2, 0}, Direction::east};
  level.maze.set_edge(one_way, Wall{Direction::east});

  const Knowledge none = no_knowledge_of(level);
  EXPECT_EQ(apparent_edge(level.maze, secret, none), Edge{Wall{}});
  EXPECT_EQ(apparent_edge(level.maze, lock, none), Edge{Door{Closed{}}});
  EXPECT_EQ(apparent_edge(level.maze, one_way, none), Edge{Wall{}});

  const Knowledge all = full_knowledge_of(level);
  EXPECT_EQ(apparent_edge(level.maze, lock, all), level.maze.edge(lock));
  EXPECT_EQ(apparent_edge(level.maze, one_way, all), level.maze.edge(one_way));
}

}  // namespace
}  // namespace delvewick
