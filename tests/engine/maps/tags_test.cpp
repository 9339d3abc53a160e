#include "engine/maps/tags.h"

#include <gmock/gmock.h>

#include <set>

#include "engine/maps/map_picture.h"
#include "engine/maps/text_map.h"
#include "tests/support/drawn_level.h"
#include "tests/support/shipped_looks.h"

namespace delvewick::picture {
namespace {

Level row_of_openers(int count) {
  Level level;
  level.maze = Maze{count, 2};
  for (const Cell cell : level.maze.area()) level.maze.set_floor(cell);
  for (int x = 0; x < count; ++x) {
    level.features.add({x, 0}, Key{{std::to_string(100 + x)}});
    level.features.add({x, 1}, Switch{{std::to_string(100 + x)}});
  }
  return level;
}

TEST(Tags, GiveEveryKeyAndSwitchALabelOfItsOwn) {
  const Tags tags{row_of_openers(60)};
  std::set<std::string> labels;
  for (const auto& [id, rank] : tags.keys()) labels.insert(tags.label(id));
  for (const auto& [id, rank] : tags.switches()) labels.insert(tags.label(std::vector{id}));
  EXPECT_EQ(labels.size(), 120U);
}

TEST(Tags, TellApartOnAPrintedMapTheDoorsOfTwoKeysOfOneColour) {
  const Level level = row_of_openers(8);
  const KeyId one{"100"};
  const KeyId other{"107"};
  ASSERT_EQ(pack(Tags{level}.color(one)), pack(Tags{level}.color(other)));
  const auto map_with_doors = [&](const KeyId& west, const KeyId& east) {
    Level locked = level;
    locked.maze.set_edge({{2, 0}, Direction::south}, Door{Locked{one}});
    locked.maze.set_edge({{4, 0}, Direction::south}, Door{Locked{west}});
    locked.maze.set_edge({{6, 0}, Direction::south}, Door{Locked{east}});
    return map_picture(locked, shipped_looks()).pixels;
  };
  EXPECT_TRUE(map_with_doors(one, other) != map_with_doors(other, one));
}

TEST(PrintedMap, SaysWhereATeleporterLeads) {
  const auto map_with_end = [](Cell end) {
    Level level = row_of_openers(4);
    level.features.add({0, 0}, Teleporter{.to = end});
    return map_picture(level, shipped_looks()).pixels;
  };
  EXPECT_TRUE(map_with_end({2, 1}) != map_with_end({3, 1}));
}

TEST(PrintedMap, ShowsASeedsCaseAndMarksTheLettersThatItLacks) {
  const auto map_of_seed = [](const char* seed) {
    Level level = row_of_openers(2);
    level.seed = seed;
    return map_picture(level, shipped_looks()).pixels;
  };
  EXPECT_TRUE(map_of_seed("Mill") != map_of_seed("mill"));
  EXPECT_TRUE(map_of_seed("mill迷") != map_of_seed("mill"));
}

TEST(PrintedMaps, TakeSymbolsGlyphsAndColoursFromTheLooks) {
  Warnings warnings;
  const Looks looks = or_throw(modded_looks(
      R"({"looks": [{"kind": "trigger", "id": "crank", "name": "Crank", "glyph": "C",
                     "symbol": [{"box": [0.3, 0.3], "color": "#010203"}]}],
          "themes": [{"id": "cellar", "map": {"passage": "#040506"}}]})",
      warnings));
  Level level = DrawnLevel{"-------", "|< . >|", "-------"}.level;
  level.theme = "cellar";
  level.triggers.add({.cell = {1, 0}, .side = Direction::north, .look = "crank"});
  for (const Color color : {rgb(0x010203), rgb(0x040506)}) {
    EXPECT_GT(std::ranges::count(map_picture(level, looks).pixels, pack(color)), 100);
    EXPECT_EQ(std::ranges::count(map_picture(level, shipped_looks()).pixels, pack(color)), 0);
  }
  EXPECT_EQ(text_map(level, looks), "-------\n|< C >|\n-------\n");
}

}  // namespace
}  // namespace delvewick::picture
