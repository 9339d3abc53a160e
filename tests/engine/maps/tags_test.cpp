#include "engine/maps/tags.h"

#include <gmock/gmock.h>

#include <set>

#include "engine/maps/map_picture.h"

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
    return map_picture(locked).pixels;
  };
  EXPECT_TRUE(map_with_doors(one, other) != map_with_doors(other, one));
}

TEST(PrintedMap, SaysWhereATeleporterLeads) {
  const auto map_with_end = [](Cell end) {
    Level level = row_of_openers(4);
    level.features.add({0, 0}, Teleporter{.to = end});
    return map_picture(level).pixels;
  };
  EXPECT_TRUE(map_with_end({2, 1}) != map_with_end({3, 1}));
}

TEST(PrintedMap, ShowsASeedsCaseAndMarksTheLettersThatItLacks) {
  const auto map_of_seed = [](const char* seed) {
    Level level = row_of_openers(2);
    level.seed = seed;
    return map_picture(level).pixels;
  };
  EXPECT_TRUE(map_of_seed("Mill") != map_of_seed("mill"));
  EXPECT_TRUE(map_of_seed("mill迷") != map_of_seed("mill"));
}

}  // namespace
}  // namespace delvewick::picture
