#include "tests/engine/importers/maps.h"

namespace delvewick::importers {
namespace {

TEST(Donjon, RoomsAreOffsetByTheBleedMargin) {
  const Level level =
      imported(R"({"settings": {"bleed": "1"}, "cells": [[0], [0, 4278190082, 2, 262148, 4194308]],
      "rooms": [null, {"west": 0, "east": 1, "north": 0, "south": 0}]})")
          .level;
  EXPECT_EQ(level.rooms, (std::vector<Area>{{0, 0, 2, 1}}));
  EXPECT_EQ(type_of(level.maze.edge({{1, 0}, Direction::east})), EdgeType::locked_door);
  EXPECT_TRUE(level.features.find<StairsDown>({3, 0}));
}

TEST(Donjon, AnEgressIsTheEntranceAtTheEndOfItsPassage) {
  const Level level = imported(R"({"settings": {"bleed": 2}, "egress": [{"row": 0, "col": 1, "dir": "east"}],
      "cells": [[0], [0], [0, 0, 2, 4, 4, 4]]})")
                          .level;
  EXPECT_EQ(level.features.locate<Entrance>(), (Cell{3, 0}));
  EXPECT_EQ(level.depth, 1);
}

TEST(Donjon, UpStairsComeBeforeAnEgress) {
  const Import result =
      imported(R"({"settings": {}, "cells": [[4, 4, 4, 4, 4]], "stairs": [{"row": 0, "col": 2, "key": "up"}],
      "egress": [{"row": 0, "col": 0, "dir": "west"}, {"row": 0, "col": 4, "dir": "east"}]})");
  EXPECT_EQ(arrival(result.level), (Cell{2, 0}));
  EXPECT_TRUE(result.level.features.find<Entrance>({4, 0}));
  EXPECT_THAT(result.report, mentions("take over the arrival (1), at 0,0"));
}

TEST(Donjon, ADoorsDescriptionAddsToItsBits) {
  const Import result = imported(R"map({"settings": {}, "cells": [[4, 524292, 2, 1048580, 4, 131076, 4]],
      "rooms": [null, {"west": 2, "east": 2, "north": 0, "south": 0, "doors": {
        "west": [{"row": 0, "col": 1, "desc": "Trapped and Locked Door (DC 20 to break)", "trap": "Teleporter Gem: DC 5"}],
        "east": [{"row": 0, "col": 3, "desc": "Secret Locked Door", "trap": "Rune"}, {"row": 0, "col": 5, "desc": "Unlocked Door"}]}}]})map");
  const Level& level = result.level;
  ASSERT_EQ(east_of(level, {1, 0}), EdgeType::locked_door);
  EXPECT_TRUE(door_in_state<Locked>(level.maze.edge({{1, 0}, Direction::east}))->breakable);
  EXPECT_EQ(*level.features.find<Trap>({1, 0}), (Trap{TrapType::teleport, {}}));
  EXPECT_EQ(east_of(level, {2, 0}), EdgeType::secret_door);
  EXPECT_TRUE(level.features.find<Trap>({3, 0}));
  EXPECT_EQ(east_of(level, {5, 0}), EdgeType::closed_door);
  EXPECT_THAT(result.report, mentions("locks on secret doors and gates (1), at 3,0"));
}

TEST(Donjon, TrapsTreasureAndWritingAreCarriedOver) {
  const Import result = imported(R"map({"settings": {"bleed": 1},
      "cells": [[0], [0, 2, 2, 2], [0, 2, 2, 2, 4, 4], [0, 2, 2, 2]],
      "corridor_features": {"a": {"detail": "Arrow Trap: DC 9 to disable", "marks": [{"row": 2, "col": 5}]}},
      "rooms": [null, {"west": 0, "east": 2, "north": 0, "south": 2, "contents": {"detail": {
        "monster": ["Newt"], "trap": ["Deep Pit: DC 9 to find"],
        "hidden_treasure": ["Trapped Chest", "--", "90 cp, an opal (10 gp), 70 gp"],
        "room_features": "Someone has scrawled \"Go north\" on the south wall"}}}]})map");
  const Features& features = result.level.features;
  EXPECT_EQ(features.at({4, 1}).front().kind, FeatureKind(Trap{TrapType::dart, {}}));
  EXPECT_EQ(features.at({1, 1}).front().kind, FeatureKind(Trap{TrapType::pit, {}}));
  EXPECT_EQ(features.at({0, 0}).front().kind, FeatureKind(Chest{.gold = 70, .trapped = true}));
  EXPECT_EQ(features.at({1, 2}).front().kind,
            FeatureKind(Inscription{.side = Direction::south, .text = "Go north"}));
  EXPECT_THAT(result.report, mentions("monsters"));
}

}  // namespace
}  // namespace delvewick::importers
