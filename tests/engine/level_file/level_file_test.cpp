#include "engine/level_file/level_file.h"

#include <gmock/gmock.h>

#include "tests/support/drawn_level.h"
#include "tests/support/results.h"

namespace delvewick {
namespace {

Result<Level> parse_level_text(std::string text) {
  Warnings warnings;
  auto level = parse_level(std::move(text), "a.json", warnings);
  EXPECT_THAT(warnings, testing::IsEmpty());
  return level;
}

Result<Level> corridor_with(std::string_view fields) {
  return parse_level_text(fmt::format(
      R"({{"format": "delvewick-level", "version": 1, "width": 4, "height": 1, "cells": ["#..."], {}}})",
      fields));
}

Level level_with_everything() {
  Level level = DrawnLevel{"-------------------",   //
                           "|E+<'>#&Lkbsa^\"d|.|",  //
                           "|                 |",   //
                           "|. . . . . . . . .|",   //
                           "-------------------"}
                    .level;
  level.seed = "Crème 迷宮";
  level.depth = 7;
  level.theme = "catacombs";
  level.preset = "wizardry";
  level.maze.set_edge({{0, 1}, Direction::east}, Wall{Direction::west});
  level.maze.set_edge({{1, 1}, Direction::north}, Door{Secret{}, Direction::south});
  level.maze.set_edge({{2, 1}, Direction::east}, Door{Locked{{"brass"}, Direction::west, true}});
  level.maze.set_edge({{3, 1}, Direction::east}, Gate{{{"a"}, {"b"}}, Direction::east});
  for (const FeatureKind& kind : std::vector<FeatureKind>{
           Teleporter{TeleporterColor::purple, {8, 0}, {{"a"}}}, Trap{TrapType::pit, {{"b"}}},
           Chest{40, {"torch", "oil"}, true, true}, Trader{}, Spinner{}, Fountain{true}, Waystone{}, Hazard{},
           Inscription{Direction::south, Hint{HintSubject::lever, {5, 0}}, "Beware"}}) {
    level.features.add({4, 1}, kind);
  }
  level.rooms = {{0, 0, 9, 2}};
  level.monsters = {{{5, 1}, "troll", 6, Rarity::rare, true, Activity::sleeping, Direction::west}};
  level.items = {{{6, 1}, "gold", 35}};
  level.props = {{{7, 1}, "sconce", Direction::south}};
  level.lights = {{{7, 1}, rgb(0x12ab34), 3, Direction::south}};
  level.zones = Grid<std::uint8_t>{9, 2, 4};
  return level;
}

TEST(LevelFile, NoNameOfAPictureCanSpellAPath) {
  for (const char* field : {R"("theme": "../caves")", R"("props": [{"x": 0, "y": 0, "type": "/a"}])",
                            R"("items": [{"x": 0, "y": 0, "type": "c:a"}])",
                            R"("monsters": [{"x": 0, "y": 0, "type": "..\\a"}])"}) {
    Warnings warnings;
    const std::string text =
        R"({"format": "delvewick-level", "version": 1, "width": 1, "height": 1, "cells": ["."], )";
    EXPECT_THAT(error_of(read_json(text + field + "}", "level", warnings, read_level)),
                testing::HasSubstr("not a path"));
  }
}

TEST(LevelFile, EverythingSurvivesARoundTrip) {
  const Level level = level_with_everything();
  EXPECT_TRUE(or_throw(parse_level_text(level_json(level).pretty_text())) == level);
}

TEST(LevelFile, AnEdgeMayBeListedFromEitherSideOrBoth) {
  const std::string_view from_west = R"({"x": 1, "y": 0, "side": "east", "kind": "door", "state": "closed"})";
  const std::string_view from_east = R"({"x": 2, "y": 0, "side": "west", "kind": "door", "state": "closed"})";
  const Level level = or_throw(corridor_with(fmt::format(R"("edges": [{}])", from_west)));
  EXPECT_EQ(type_of(level.maze.edge({{2, 0}, Direction::west})), EdgeType::closed_door);
  EXPECT_TRUE(or_throw(corridor_with(fmt::format(R"("edges": [{}])", from_east))) == level);
  EXPECT_TRUE(or_throw(corridor_with(fmt::format(R"("edges": [{}, {}])", from_west, from_east))) == level);
}

TEST(LevelFile, NonsenseIsRefusedWithItsPlaceAndCause) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {R"("edges": [{"x": 1, "y": 0, "side": "west", "kind": "gate"}])",
       "edges[0]: the west edge of 1,0 needs floor on both sides"},
      {R"("edges": [{"x": 1, "y": 0, "side": "east", "kind": "door", "state": "locked"}])",
       "edges[0]: the field 'key' is missing"},
      {R"("edges": [{"x": 1, "y": 0, "side": "east", "kind": "wall", "one_way": "north"}])",
       "edges[0].one_way: expected east or west"},
      {R"("edges": [{"x": 1, "y": 0, "side": "east", "kind": "wall"},
                    {"x": 2, "y": 0, "side": "west", "kind": "gate"}])",
       "edges[1]: this edge is already listed"},
      {R"("features": [{"x": 0, "y": 0, "kind": "goal"}])", "features[0]: expected a floor cell"},
      {R"("features": [{"x": 4, "y": 0, "kind": "goal"}])",
       "features[0].x: expected a whole number from 0 to 3"},
      {R"("features": [{"x": 1, "y": 0, "kind": "teleporter", "color": "blue", "to": [0, 0]}])",
       "features[0].to: expected a floor cell"},
      {R"("zones": ["012"])", "zones[0]: expected 4 cells, found 3"},
      {R"("theme": "../caves")", "theme: expected a plain name"},
  };
  for (const auto& [fields, message] : cases) {
    EXPECT_THAT(error_of(corridor_with(fields)), testing::StartsWith(fmt::format("a.json: {}", message)));
  }
}

TEST(LevelFile, ASizePastTheLimitIsRefusedByName) {
  EXPECT_THAT(error_of(parse_level_text(R"({"format": "delvewick-level", "version": 1, "width": 100000})")),
              testing::HasSubstr("limit of 256x256 cells"));
}

TEST(LevelFile, TheSizeIsJudgedBeforeTheListsAreBuilt) {
  // The limit on fields is detected only when this object is built.
  std::string fields;
  for (int field = 0; field <= 10'000; ++field) fields += fmt::format(R"("{}": 0,)", field);
  const auto complaint = [&](int version, int height) {
    return error_of(parse_level_text(
        fmt::format(R"({{"edges": [{{{}}}], "format": "delvewick-level", "version": {}, "height": {}}})",
                    fields, version, height)));
  };
  EXPECT_EQ(complaint(1, 257), "a.json: height: 257 is past the limit of 256x256 cells");
  EXPECT_THAT(complaint(1, 256), testing::HasSubstr("limit of 10000 fields"));
  EXPECT_THAT(complaint(level_version + 1, 257), testing::HasSubstr("made by a newer Delvewick"));
}

}  // namespace
}  // namespace delvewick
