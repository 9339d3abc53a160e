#include "engine/importers/import.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/importers/repair.h"

namespace delvewick::importers {
namespace {

std::string cartographer(std::string_view origin, std::string_view rows) {
  return fmt::format(R"({{"regions": [{{"setup": {{"origin": "{}"}}, "floors": [
      {{"index": -1, "tiles": {{"bounds": {{"x0": -1}}, "rows": [{}]}}}}]}}]}})",
                     origin, rows);
}

Import imported(const std::string& text, const ImportOptions& options = {}) {
  return or_throw(import_map(text, "map.json", options));
}

bool refused_with(const std::string& text, std::string_view words, const ImportOptions& options = {}) {
  const auto result = import_map(text, "map.json", options);
  return !result && result.error().message.find(words) != std::string::npos;
}

bool mentions(const std::vector<std::string>& lines, std::string_view words) {
  return std::ranges::any_of(lines,
                             [&](const std::string& line) { return line.find(words) != std::string::npos; });
}

TEST(Importing, NorthIsUpUnderEitherOrigin) {
  const Level top =
      imported(
          cartographer(
              "tl",
              R"({"y": 0, "tdata": [{"t": 31, "m": 1, "b": 5}]}, {"y": 1, "tdata": [{"t": 31}]}, {"y": -1, "tdata": [{"t": 31}]})"))
          .level;
  const Level bottom =
      imported(
          cartographer(
              "bl",
              R"({"y": 0, "tdata": [{"t": 31, "m": 1, "b": 5}]}, {"y": -1, "tdata": [{"t": 31}]}, {"y": 1, "tdata": [{"t": 31}]})"))
          .level;
  EXPECT_EQ(one_way_of(top.maze.edge({{0, 1}, Direction::south})), Direction::north);
  EXPECT_TRUE(top == bottom);
  const Level tall =
      imported(
          cartographer("bl", R"({"y": 0, "tdata": [{"t": 31}]}, {"y": 1, "tdata": [{"t": 31, "d": "1"}]})"))
          .level;
  EXPECT_TRUE(tall.features.find<Darkness>({0, 0}));
}

TEST(Importing, BareFloorIsWhatTheWallsEncloseLessRock) {
  const std::string map = cartographer("tl", R"({"y": 0, "start": 1, "tdata": [{"b": 1}, {"b": 1}, {"b": 1}]},
      {"y": 1, "tdata": [{"r": 1}, {"r": 2}, {"b": 1}, {"t": 35, "r": 1, "b": 1}]},
      {"y": 2, "tdata": [{"r": 1}, {"r": 1, "b": 1}]})");
  const Import result = imported(map);
  EXPECT_TRUE(mentions(result.report, "auto chose unpainted"));
  EXPECT_EQ(result.level.maze.floor_cells(), (std::vector<Cell>{{0, 0}, {1, 0}, {0, 1}}));
  EXPECT_FALSE(result.level.maze.wraps());
  EXPECT_EQ(imported(map, {-1, FloorRule::painted}).level.maze.floor_cells().size(), 1U);
}

TEST(Importing, MatchingWaysThroughTheBordersWrap) {
  const Maze maze = imported(cartographer("tl", R"({"y": 0, "start": 1, "tdata": [{"b": 1}, {"b": 1}]},
      {"y": 1, "tdata": [{"r": 4}, {}, {"r": 4}]},
      {"y": 2, "start": 1, "tdata": [{"r": 1, "b": 1}, {"b": 1}]})"))
                        .level.maze;
  ASSERT_TRUE(maze.wraps());
  EXPECT_EQ(maze.floor_cells().size(), 4U);
  EXPECT_EQ(type_of(maze.edge({{0, 0}, Direction::west})), EdgeType::secret_door);
  EXPECT_EQ(type_of(maze.edge({{0, 1}, Direction::west})), EdgeType::opening);
  EXPECT_EQ(type_of(maze.edge({{0, 0}, Direction::north})), EdgeType::wall);
}

TEST(Importing, WatabouDoorsGoOnEdges) {
  const Import result = imported(R"({"rects": [{"x": -2, "y": -1, "w": 5, "h": 1}], "notes": [{}], "doors": [
      {"x": -2, "y": -1, "dir": {"x": 1, "y": 0}, "type": 3}, {"x": 1, "y": -1, "dir": {"x": 1, "y": 0}, "type": 4}]})");
  EXPECT_EQ(type_of(result.level.maze.edge({{3, 0}, Direction::west})), EdgeType::gate);
  EXPECT_TRUE(mentions(result.report, "notes (1)"));
  EXPECT_TRUE(mentions(result.problems, "no switch"));
  EXPECT_TRUE(mentions(result.problems, "no down stairs"));
}

TEST(Importing, DonjonRoomsFollowTheBleed) {
  const Level level =
      imported(R"({"settings": {"bleed": "1"}, "cells": [[0], [0, 4278190082, 2, 262148, 4194308]],
      "rooms": [null, {"west": 0, "east": 1, "north": 0, "south": 0}]})")
          .level;
  EXPECT_EQ(level.rooms, (std::vector<Area>{{0, 0, 2, 1}}));
  EXPECT_EQ(type_of(level.maze.edge({{1, 0}, Direction::east})), EdgeType::locked_door);
  EXPECT_TRUE(level.features.find<StairsDown>({3, 0}));
}

TEST(Importing, RefusalsNameTheCause) {
  EXPECT_TRUE(refused_with("[]", "One Page Dungeon"));
  EXPECT_TRUE(refused_with("<map/>", "donjon"));
  EXPECT_TRUE(refused_with(R"({"rects": [{"x": 0, "y": 0, "w": 99999, "h": 99999}]})", "256x256"));
  EXPECT_TRUE(refused_with(
      cartographer("tl", R"({"y": 0, "tdata": [{"m": 12}]}, {"y": 300, "tdata": [{"d": 1}]})"), "256x256"));
  EXPECT_TRUE(refused_with(cartographer("tl", R"({"y": 0, "tdata": [{"t": 31}]})"), "the map has -1", {3}));
}

TEST(Repairing, PutsTheKeyBeforeItsLockAndFreesTheWayBack) {
  Level level = imported(R"({"settings": {}, "cells": [[8388610, 2, 262148, 4194308]]})").level;
  EXPECT_EQ(repair(level).size(), 2U);
  EXPECT_TRUE(level.features.find<Key>({1, 0}));
  EXPECT_EQ(door_in_state<Locked>(level.maze.edge({{1, 0}, Direction::east}))->free_way, Direction::west);
  EXPECT_TRUE(repair(level).empty());
}

TEST(Repairing, TunnelsToIslandsAndAddsStairs) {
  Level level = imported(R"({"settings": {}, "cells": [[2, 2, 0, 0, 2]]})").level;
  EXPECT_TRUE(mentions(problems_of(level), "1 of 3 floor cells"));
  repair(level);
  EXPECT_TRUE(level.maze.built_edges().empty());
  EXPECT_TRUE(level.features.find<StairsDown>({4, 0}));
  EXPECT_TRUE(problems_of(level).empty());
}

TEST(Repairing, OpensAOneWayDoorThatStrandsTheParty) {
  Level level =
      imported(cartographer(
                   "tl", R"({"y": 0, "tdata": [{"t": 31, "m": 1}, {"t": 31, "m": 2, "r": 8}, {"t": 31}]})"))
          .level;
  EXPECT_EQ(repair(level).size(), 1U);
  EXPECT_FALSE(one_way_of(level.maze.edge({{1, 0}, Direction::east})));
}

}  // namespace
}  // namespace delvewick::importers
