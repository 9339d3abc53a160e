#include "engine/importers/repairs/repair.h"

#include "engine/core/random.h"
#include "engine/level_file/level_file.h"
#include "engine/proof/proof.h"
#include "tests/engine/importers/maps.h"

namespace delvewick::importers {
namespace {

TEST(Repairing, PutsTheKeyBeforeItsLockAndFreesTheWayBack) {
  Level level = imported(R"({"settings": {}, "cells": [[8388610, 2, 262148, 4194308]]})").level;
  EXPECT_EQ(repair(level).size(), 2U);
  EXPECT_TRUE(level.features.find<Key>({1, 0}));
  EXPECT_EQ(door_in_state<Locked>(level.maze.edge({{1, 0}, Direction::east}))->free_way, Direction::west);
  EXPECT_TRUE(repair(level).empty());
}

TEST(Repairing, TunnelsToIslandsAndAddsStairs) {
  Level level = imported(R"({"settings": {}, "cells": [[2, 2, 0, 0, 2]]})").level;
  EXPECT_THAT(problems_of(level), mentions("1 of 3 floor cells"));
  repair(level);
  EXPECT_TRUE(level.maze.built_edges().empty());
  EXPECT_TRUE(level.features.find<StairsDown>({4, 0}));
  EXPECT_TRUE(problems_of(level).empty());
}

TEST(Repairing, OpensAOneWayDoorThatStrandsTheParty) {
  Level level =
      imported(
          cartographer(
              "tl",
              R"({"y": 0, "tdata": [{"t": 31, "m": 2}, {"t": 31}, {"t": 31, "m": 1, "r": 8}, {"t": 31}]})"))
          .level;
  EXPECT_EQ(repair(level).size(), 1U);
  EXPECT_FALSE(one_way_of(level.maze.edge({{2, 0}, Direction::east})));
}

Level open_field(int width, int height, bool wraps = false) {
  Level level;
  level.maze = Maze{width, height, wraps};
  for (const Cell cell : level.maze.area()) level.maze.set_floor(cell);
  return level;
}

TEST(Repairing, CountsOnATeleporterAndKeepsIt) {
  Level level = open_field(7, 1);
  level.maze.set_floor({3, 0}, false);
  level.features.add({0, 0}, Entrance{});
  level.features.add({2, 0}, Teleporter{.to = {4, 0}});
  level.features.add({4, 0}, Teleporter{.to = {2, 0}});
  EXPECT_THAT(repair(level), testing::ElementsAre("added down stairs at 6,0"));
  EXPECT_TRUE(prove(level).holds());
}

TEST(Repairing, LeavesNoHintAboutADoorThatItRevealed) {
  Level level = open_field(4, 1);
  level.maze.set_edge({{1, 0}, Direction::east}, Door{Secret{}, std::nullopt});
  level.features.add({0, 0}, Entrance{});
  level.features.add({0, 0}, Inscription{.hint = Hint{HintSubject::secret_door, {1, 0}}});
  level.features.add({3, 0}, StairsDown{});
  EXPECT_THAT(repair(level),
              testing::ElementsAre(testing::HasSubstr("revealed"), testing::HasSubstr("hint")));
  EXPECT_FALSE(level.features.find<Inscription>({0, 0}));
}

TEST(Repairing, SeparatesAdjacentStairs) {
  Level level = open_field(2, 1);
  repair(level);
  EXPECT_TRUE(prove(level).holds());
}

TEST(Repairing, AnUnrepairableLevelStillReportsItsProblem) {
  Level level = open_field(1, 1);
  repair(level);
  EXPECT_THAT(problems_of(level), mentions("no down stairs"));
}

Edge any_edge(Direction side, Random& random) {
  const Direction way = random.chance(50) ? side : opposite(side);
  const std::optional<Direction> maybe_way = random.chance(40) ? std::optional{way} : std::nullopt;
  const std::string id = std::to_string(random.below(3));
  const bool breakable = random.chance(50);
  const std::array<Edge, 7> edges{Wall{},
                                  Wall{way},
                                  Door{Closed{}, maybe_way},
                                  Door{Secret{}, maybe_way},
                                  Door{Locked{{id}, maybe_way, breakable}, std::nullopt},
                                  Gate{{{id}}, maybe_way},
                                  Gate{}};
  return random.pick(edges);
}

FeatureKind any_feature(const std::vector<Cell>& floor, Random& random) {
  const std::string id = std::to_string(random.below(3));
  const Cell target = random.pick(floor);
  const std::array<FeatureKind, 10> kinds{StairsUp{},
                                          StairsDown{},
                                          GoalItem{},
                                          Key{{id}},
                                          Switch{{id}},
                                          Teleporter{.to = target},
                                          Teleporter{.to = target, .switches = {{id}}},
                                          Trap{TrapType::teleport, {}},
                                          Trap{TrapType::pit, {}},
                                          Waystone{}};
  return random.pick(kinds);
}

Level tangled_level(Random& random) {
  const int width = random.between(3, 8);
  const int height = random.between(1, 7);
  Level level = open_field(width, height, random.chance(20));
  for (const Cell cell : level.maze.area()) {
    if (cell > Cell{1, 0} && random.chance(25)) level.maze.set_floor(cell, false);
  }
  const std::vector<Cell> floor = level.maze.floor_cells();
  for (const Cell cell : floor) {
    for (const Direction side : {Direction::east, Direction::south}) {
      if (random.chance(50)) level.maze.set_edge({cell, side}, any_edge(side, random));
    }
    while (random.chance(25)) level.features.add(cell, any_feature(floor, random));
  }
  return level;
}

TEST(Repairing, RandomLevelsPassTheProofAfterwards) {
  Random random{7};
  for (int count = 0; count < 500; ++count) {
    const Level tangle = tangled_level(random);
    Level level = tangle;
    repair(level);
    ASSERT_THAT(problems_of(level), testing::IsEmpty())
        << level_json(tangle).pretty_text() << level_json(level).pretty_text();
    ASSERT_EQ(arrival(level), way_up(tangle).value_or(arrival(level)));
  }
}

enum class Obstacle : std::uint8_t { islands, walls, locks, one_ways, teleporters };
constexpr auto names_of(Obstacle) { return names("islands", "walls", "locks", "one_ways", "teleporters"); }

Level level_full_of(Obstacle obstacle, int side) {
  Level level = open_field(side, side);
  level.features.add({0, 0}, Entrance{});
  for (const Cell cell : level.maze.area()) {
    const bool odd = cell.x % 2 == 1 || cell.y % 2 == 1;
    if (obstacle == Obstacle::islands && odd) level.maze.set_floor(cell, false);
    if (obstacle == Obstacle::teleporters && cell.x % 2 == 1 && cell.y % 2 == 1)
      level.features.add(cell, Teleporter{.to = {cell.y - 1, cell.x - 1}});
    for (const Direction way : {Direction::east, Direction::south}) {
      const std::array<Edge, 5> edges{Opening{}, Wall{}, Door{Locked{{"iron"}, way, false}, std::nullopt},
                                      Door{Closed{}, way}, Wall{way}};
      level.maze.set_edge({cell, way}, edges[index_of(obstacle)]);
    }
  }
  return level;
}

TEST(Repairing, WorkGrowsWithTheArea) {
  for (const Obstacle obstacle : every<Obstacle>()) {
    const auto steps_for = [&](int side) {
      Level level = level_full_of(obstacle, side);
      std::size_t steps = 0;
      repair(level, steps);
      EXPECT_TRUE(prove(level).holds()) << name_of(obstacle);
      return steps;
    };
    // The area is 16 times larger. One search for each repair would take 256 times the steps.
    EXPECT_LT(steps_for(64), 24 * steps_for(16)) << name_of(obstacle);
  }
}

}  // namespace
}  // namespace delvewick::importers
