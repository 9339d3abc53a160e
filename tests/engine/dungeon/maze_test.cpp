#include "engine/dungeon/maze.h"

#include <gmock/gmock.h>

#include "tests/support/drawn_level.h"

namespace delvewick {
namespace {

TEST(Maze, BothNeighboursSeeTheSameEdge) {
  Maze maze = DrawnLevel{"-----", "|. .|", "-----"}.level.maze;
  maze.set_edge({{1, 0}, Direction::west}, Door{Closed{}});
  EXPECT_EQ(&maze.edge({{0, 0}, Direction::east}), &maze.edge({{1, 0}, Direction::west}));
  EXPECT_EQ(type_of(maze.edge({{0, 0}, Direction::east})), EdgeType::closed_door);
  EXPECT_EQ(maze.built_edges().size(), 1U);
}

TEST(Maze, RockAndBordersAreWalledWhateverIsSet) {
  Maze maze = DrawnLevel{"-----", "|.+.|", "-----"}.level.maze;
  maze.set_edge({{0, 0}, Direction::west}, Door{Archway{}});
  maze.set_floor({1, 0}, false);
  for (const Direction side : directions) EXPECT_EQ(maze.edge({{0, 0}, side}), Edge{Wall{}});
  EXPECT_THAT(maze.built_edges(), testing::IsEmpty());
}

TEST(Maze, AWrappingMazeJoinsItsBorders) {
  Maze maze{3, 3, true};
  for (const Cell cell : maze.area()) maze.set_floor(cell);
  maze.set_edge({{1, 0}, Direction::north}, Door{Secret{}});
  EXPECT_EQ(maze.beyond({{0, 1}, Direction::west}), (Cell{2, 1}));
  EXPECT_EQ(maze.edge({{0, 1}, Direction::west}), Edge{Opening{}});
  EXPECT_EQ(type_of(maze.edge({{1, 2}, Direction::south})), EdgeType::secret_door);
}

TEST(Maze, EqualityIgnoresTheOrderOfBuilding) {
  const Maze drawn = DrawnLevel{"-------", "|.+.#.|", "-------"}.level.maze;
  Maze built = DrawnLevel{"-------", "|. .#.|", "-------"}.level.maze;
  EXPECT_NE(built, drawn);
  built.set_edge({{0, 0}, Direction::east}, Door{Closed{}});
  EXPECT_EQ(built, drawn);
}

}  // namespace
}  // namespace delvewick
