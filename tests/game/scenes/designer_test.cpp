#include <gmock/gmock.h>

#include "game/designer/overlay.h"
#include "game/designer/preview.h"
#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

TEST(Preview, TheGhostOpensDoorsAndSecretsButNeedsTheKey) {
  designer::Preview preview{DrawnLevel{"---------", "|k#<L. >|", "---------"}.level};
  const auto walk = [&](Direction way, int steps) {
    for (int step = 0; step < steps; ++step) preview.step(way);
    return preview.cell();
  };
  EXPECT_EQ(walk(Direction::east, 3), (Cell{1, 0}));
  EXPECT_EQ(walk(Direction::west, 2), (Cell{0, 0}));
  EXPECT_EQ(walk(Direction::east, 4), (Cell{3, 0}));
  EXPECT_FALSE(preview.proof().holds());
  EXPECT_EQ(type_of(preview.level().maze.edge({{1, 0}, Direction::east})), EdgeType::locked_door);
}

TEST(Overlay, WalkingInItChangesNothingInTheRunButItsMark) {
  Player player;
  player.stage().open_designer = [&] {
    designer::open_overlay(player.stage(), player.app().window(), player.app().input_source());
  };
  player.tap("Return");
  game::State expected = player.state();
  expected.overlay_used = true;
  for (const char* key : {"F3", "W", "E", "V", "N", "W"}) player.tap(key);
  player.app().draw();
  player.tap("F3");
  EXPECT_TRUE(player.state() == expected);
  EXPECT_THAT(player.screen(), testing::HasSubstr("Caves - Depth 1"));
}

}  // namespace
}  // namespace delvewick::scenes
