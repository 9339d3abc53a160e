#include "game/scenes/dungeon/travel.h"

#include <gmock/gmock.h>

#include "game/campaign/save_file.h"
#include "game/scenes/play/commands.h"
#include "tests/game/scenes/corridors.h"
#include "tests/game/scenes/player.h"
#include "tests/support/results.h"

namespace delvewick::scenes {
namespace {

TEST(Travel, ExploresAndStopsForWhatIsNew) {
  Player player;
  player.start_on({"-----------------------", "|@ . . .+. . . . . . >|", "-----------------------"});
  player.tap("Z");
  EXPECT_EQ(player.state().cell, (Cell{6, 0}));
  player.tap("Shift+.");
  EXPECT_EQ(player.state().cell, (Cell{10, 0}));
  EXPECT_EQ(player.state().depth, 1);
}

TEST(Travel, ExploringFetchesLootOnceAndThenGoesOn) {
  Player player;
  DrawnLevel drawn = long_corridor();
  drawn.party = {1, 0};
  drawn.level.items.push_back({.cell = {0, 0}, .type = "dagger"});
  player.start_on(drawn);
  player.tap("X");
  player.tap("Z");
  EXPECT_THAT(player.screen(), testing::HasSubstr("Pick up Dagger"));
  player.tap("Z");
  EXPECT_GT(player.state().cell.x, 4);
}

TEST(Travel, EveryStopGivesItsReason) {
  Player player;
  DrawnLevel drawn = long_corridor();
  drawn.level.features.add({6, 0}, Fountain{});
  drawn.level.features.add({4, 0}, Hazard{});
  drawn.level.monsters.push_back({.cell = {12, 0}, .type = "yeti", .activity = Activity::sleeping});
  player.start_on(drawn);
  const auto reason_for_stopping = [&] {
    player.tap("Z");
    return player.context().session().message_log.messages().back().text;
  };
  EXPECT_THAT(reason_for_stopping(), testing::HasSubstr("Fountain"));
  EXPECT_THAT(reason_for_stopping(), testing::HasSubstr("Slippery floor"));
  EXPECT_EQ(player.state().cell, (Cell{3, 0}));
  player.tap("W", 2);
  EXPECT_THAT(reason_for_stopping(), testing::HasSubstr("Yeti"));
  EXPECT_THAT(reason_for_stopping(), testing::HasSubstr("Nothing left to explore"));
}

TEST(Travel, WhatWasDroppedAndWhoWasSeenAreRememberedInASave) {
  Player player;
  DrawnLevel drawn = long_corridor();
  drawn.party = {4, 0};
  drawn.level.monsters.push_back({.cell = {1, 0}, .type = "yeti", .activity = Activity::sleeping});
  player.start_on(drawn);
  play(player.context(), game::Drop{0});
  player.tap("W", 5);
  Warnings warnings;
  const auto save = player.folder().write("kept.json", game::save_text(player.context().campaign()));
  player.restart();
  player.resume(or_throw(game::load_campaign(player.context().world, save, warnings)).state());
  player.tap("Z");
  EXPECT_EQ(player.state().cell, (Cell{9, 0}));
  EXPECT_EQ(player.state().here().sightings.size(), 1);
}

TEST(Travel, AMimicIsMappedAsAChestInViewAndOutOfIt) {
  const auto map_with = [](bool mimic, int steps) {
    Player player;
    DrawnLevel drawn = long_corridor();
    drawn.party = {3, 0};
    if (mimic) {
      drawn.level.monsters.push_back({.cell = {1, 0}, .type = "xeroc"});
    } else {
      drawn.level.features.add({1, 0}, Chest{});
    }
    player.start_on(drawn);
    player.tap("W", steps);
    player.tap("M");
    player.app().draw();
    return player.app().window().capture();
  };
  for (const int steps : {1, 4}) EXPECT_TRUE(map_with(true, steps) == map_with(false, steps)) << steps;
}

TEST(AutoFight, SaysWhyItStops) {
  Player player;
  start_near_plain_monsters(player, 200);
  game::State hurt = player.state();
  hurt.party.heroes[0].max_hit_points = 1000;
  player.resume(hurt);
  player.tap("W", 2);
  player.tap("A");
  EXPECT_EQ(player.state().fight.value().round, 1);
  EXPECT_THAT(player.context().session().message_log.messages().back().text,
              testing::HasSubstr("badly hurt"));
}

TEST(Travel, NeitherTheMapNorTheRouteDependsOnUnseenCells) {
  const auto look = [](const DrawnLevel& drawn) {
    Player player;
    player.start_on(drawn);
    player.tap("M");
    player.app().draw();
    return std::pair{
        player.app().window().capture(),
        game::next_step(player.context().campaign(), {game::Destination::anything_new, player.state().cell})};
  };
  const auto bare = look({"-----------", "|.+. E .|.|", "|- ------ |", "|. . . . .|", "-----------"});
  const auto rich = look({"-----------", "|>L. E .#k|", "|- ------+|", "|^ . . .|s|", "-----------"});
  EXPECT_TRUE(bare.first == rich.first);
  EXPECT_TRUE(bare.second == rich.second);
}

}  // namespace
}  // namespace delvewick::scenes
