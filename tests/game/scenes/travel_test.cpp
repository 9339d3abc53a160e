#include "game/scenes/dungeon/travel.h"

#include <gmock/gmock.h>

#include "game/scenes/shell/flow.h"
#include "tests/game/scenes/corridors.h"
#include "tests/game/scenes/player.h"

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
  EXPECT_THAT(player.screen(), testing::HasSubstr("Pick up: Dagger"));
  player.tap("Z");
  EXPECT_GT(player.state().cell.x, 4);
}

TEST(Travel, NeitherTheMapNorTheRouteDependsOnUnseenCells) {
  const auto look = [](const DrawnLevel& drawn) {
    Player player;
    player.start_on(drawn);
    player.tap("M");
    player.app().draw();
    return std::pair{player.app().window().capture(), next_step(player.state(), {})};
  };
  const auto bare = look({"-----------", "|.+. E .|.|", "|- ------ |", "|. . . . .|", "-----------"});
  const auto rich = look({"-----------", "|>L. E .#k|", "|- ------+|", "|^ . . .|s|", "-----------"});
  EXPECT_TRUE(bare.first == rich.first);
  EXPECT_EQ(bare.second, rich.second);
}

}  // namespace
}  // namespace delvewick::scenes
