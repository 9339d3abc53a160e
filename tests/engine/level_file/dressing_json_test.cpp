#include <gmock/gmock.h>

#include "engine/core/random.h"
#include "engine/dungeon/painted_districts.h"
#include "engine/level_file/level_file.h"
#include "tests/support/results.h"

namespace delvewick {
namespace {

Result<Level> dressed_corridor(int version, std::string_view fields, Warnings& warnings) {
  return parse_level(
      fmt::format(
          R"({{"format": "delvewick-level", "version": {}, "width": 4, "height": 1, "cells": ["##.."], {}}})",
          version, fields),
      "a.json", warnings);
}

constexpr std::string_view everything_of_places = R"("district": " Grotto", "dressing": ["#w.."],
    "ceilings": [{"x": 0, "y": 0, "width": 4, "tenths": 30}, {"x": 3, "y": 0, "tenths": 12}],
    "lights": [{"x": 2, "y": 0, "color": "#102030", "height": 0, "power": 250}])";

TEST(DressingFile, IsReadWithItsDistrictCeilingsAndLights) {
  Warnings warnings;
  const Level level = or_throw(dressed_corridor(2, everything_of_places, warnings));
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(level.district, "grotto");
  EXPECT_EQ(dressing_at(level, {1, 0}), Dressing::water);
  const auto ceiling = [&](int x) { return int{level.ceilings[{x, 0}]}; };
  EXPECT_THAT((std::array{ceiling(0), ceiling(1), ceiling(2), ceiling(3)}),
              testing::ElementsAre(0, 30, 30, 12));
  EXPECT_EQ(level.lights.at(0).height, 0);
  EXPECT_EQ(level.lights.at(0).power, 250);
}

TEST(DressingFile, KeepsThePaintedDistrictsThatOpenCellsHave) {
  Warnings warnings;
  const Level level = or_throw(dressed_corridor(
      2, R"("painted_districts": ["Nave", "mine", "ice"], "district_map": ["2.13"])", warnings));
  EXPECT_THAT(level.painted_districts, testing::ElementsAre("ice", "nave"));
  EXPECT_EQ(painted_district_at(level, {2, 0}), "nave");
  EXPECT_TRUE(or_throw(parse_level(level_json(level).pretty_text(), "a.json", warnings)) == level);
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST(DressingFile, VersionOneMeansWhatItDid) {
  Warnings warnings;
  const Level level = or_throw(dressed_corridor(1, everything_of_places, warnings));
  EXPECT_TRUE(level ==
              or_throw(dressed_corridor(1, R"("lights": [{"x": 2, "y": 0, "color": "#102030"}])", warnings)));
  EXPECT_THAT(warnings, testing::Contains(testing::HasSubstr("dressing")));
}

TEST(DressingFile, AMistakeIsRefusedWithItsPlace) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {R"("painted_districts": ["a", "b", "c", "d"])", "past the limit of 3 painted districts"},
      {R"("painted_districts": ["a"], "district_map": ["..12"])", "district_map"},
      {R"("dressing": ["#ww."])", "2,0 is floor, and only a # in 'cells' can be dressed as water"},
      {R"("dressing": ["#x.."])", "dressing[0]: expected only the characters"},
      {R"("dressing": ["#w."])", "expected 4 cells"},
      {R"("dressing": [])", "expected 1 rows"},
      {R"("ceilings": [{"x": 2, "y": 0, "tenths": 9}])", "ceilings[0].tenths"},
      {R"("ceilings": [{"x": 2, "y": 0, "tenths": 81}])", "ceilings[0].tenths"},
      {R"("ceilings": [{"x": 2, "y": 0, "width": 3, "tenths": 20}])", "ceilings[0].width"},
      {R"("lights": [{"x": 2, "y": 0, "color": "#102030", "power": 0}])", "lights[0].power"},
      {R"("lights": [{"x": 2, "y": 0, "color": "#102030", "height": 81}])", "lights[0].height"},
      {R"("dressing": ["#w.."], "props": [{"x": 0, "y": 0, "type": "urn"}])", "0,0 is rock"},
      {R"("dressing": ["#w.."], "items": [{"x": 1, "y": 0, "type": "torch"}])", "expected a floor cell"}};
  for (const auto& [fields, message] : mistakes) {
    Warnings warnings;
    EXPECT_THAT(error_of(dressed_corridor(2, fields, warnings)), testing::HasSubstr(message));
  }
}

TEST(DressingFile, AnyTidyLevelIsReadBackAsItWas) {
  Random random{5};
  for (int round = 0; round < 20; ++round) {
    Level level{.maze = {7, 6}};
    level.maze.set_floor({0, 0});
    for (const Cell cell : level.maze.area()) {
      if (random.chance(50)) level.maze.set_floor(cell);
      set_dressing(level, cell, random.pick(every<Dressing>()));
      set_ceiling(level, cell, random.pick(std::array{0, 10, 34, 34, 34, 80}));
      if (is_dressed(level, cell)) level.props.push_back({cell, "crystal"});
      if (is_dressed(level, cell))
        level.lights.push_back({.cell = cell, .color = rgb(0x102030), .power = 50});
    }
    tidy_dressing(level);
    Warnings warnings;
    ASSERT_TRUE(or_throw(parse_level(level_json(level).pretty_text(), "a.json", warnings)) == level);
  }
}

}  // namespace
}  // namespace delvewick
