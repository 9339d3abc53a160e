#include <gmock/gmock.h>

#include "engine/dungeon/sight.h"
#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

// From the title through a purchase and a fight, with one device each.
class WholeVisit : public testing::Test {
 protected:
  void expect_purchase() {
    EXPECT_LT(player.state().party.gold, player.context().content().tuning.starting_gold);
  }

  // The seed is the game's own choice, so a sleeping monster is put where the first step goes.
  void put_a_monster_ahead() {
    ASSERT_EQ(player.phase(), game::Phase::exploring);
    game::State state = player.state();
    // The party may arrive facing water.
    state.facing = longest_view(state.here().level.maze, state.cell);
    const Cell ahead = state.here().level.maze.beyond({state.cell, state.facing});
    state.here().level.monsters = {
        {.cell = ahead, .type = "kobold", .activity = Activity::sleeping, .members = {{"kobold", 1}}}};
    player.resume(std::move(state));
  }

  void fight_by(const std::function<void()>& give_order) {
    ASSERT_EQ(player.phase(), game::Phase::fighting);
    for (int order = 0; order < 100 && player.phase() == game::Phase::fighting; ++order) give_order();
    EXPECT_EQ(player.state().run_stats.kills, 1);
  }

  void by_buttons(const std::string& device, const char* accept, const char* back) {
    const std::string up = device + "Up";
    player.tap(device + "Down");
    player.tap(accept, 2);
    player.tap(device + "Left");
    player.tap(accept, 2);
    expect_purchase();
    player.tap(back);
    player.tap(device + "Right");
    player.tap(accept);
    put_a_monster_ahead();
    player.tap(up);
    fight_by([&] { player.tap(accept); });
  }

  Player player;
};

TEST_F(WholeVisit, ByKeyboard) { by_buttons("", "Return", "Escape"); }

TEST_F(WholeVisit, ByGamepad) {
  player.plug_in_pad();
  by_buttons("Pad ", "Pad A", "Pad B");
  player.unplug_pad();
}

TEST_F(WholeVisit, ByMouse) {
  for (const char* text : {"New game", "Start in town", "Shop", "Club", "Buy for 6 gold"}) player.click(text);
  expect_purchase();
  for (const char* text : {"Back", "Enter the dungeon"}) player.click(text);
  put_a_monster_ahead();
  const platform::Rect screen = player.app().canvas().bounds();
  player.click_at({screen.right() - 102, screen.bottom() - 224});
  fight_by([&] { player.click(player.state().fight->round == 0 ? "All attack" : "Repeat last round"); });
}

}  // namespace
}  // namespace delvewick::scenes
