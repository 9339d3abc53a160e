#include <gmock/gmock.h>

#include "game/content/auras.h"
#include "tests/game/scenes/corridors.h"
#include "tests/game/view/staging_checks.h"

namespace delvewick::scenes {
namespace {

using testing::HasSubstr;
using testing::Not;

class HighPoints : public testing::Test {
 protected:
  void press(std::string_view button) {
    player.hold(button);
    player.release(button);
  }
  bool is_busy() { return player.context().scenes.top()->is_busy(); }
  const game::MonsterKind& boss() { return player.context().content().monsters[{"barrow_king"}]; }

  void walk_into_the_boss() {
    DrawnLevel drawn = long_corridor();
    drawn.level.monsters.push_back(
        {.cell = {1, 0}, .type = "barrow_king", .boss = true, .facing = Direction::west});
    player.start_on(drawn);
    press("W");
    player.wait(2.4);
    ASSERT_THAT(player.screen(), HasSubstr(boss().description));
  }
  void take_the_goal() {
    player.start_on({"-------", "|@ & .|", "-------"});
    press("Space");
    player.wait(3);
    ASSERT_THAT(player.screen(), HasSubstr("The Amulet of Yendor\nYou take"));
  }
  void come_out() {
    player.start_on({"-------", "|E . .|", "-------"});
    game::State state = player.state();
    state.party.has_goal = true;
    player.resume(state);
    press("Space");
    player.wait(5);
    ASSERT_THAT(player.screen(), HasSubstr("You climb into daylight"));
    ASSERT_THAT(player.screen(), Not(HasSubstr("Score")));
  }
  void quit_and_continue() {
    player.app().handle(platform::QuitRequested{});
    player.restart();
    player.click("Continue");
  }

  Player player;
};

TEST_F(HighPoints, ABossEntersAndThenTheGameRests) {
  walk_into_the_boss();
  EXPECT_THAT(player.screen(), Not(HasSubstr("Round 1")));
  player.wait(3);
  EXPECT_THAT(player.screen(), HasSubstr("Round 1"));
  EXPECT_FALSE(is_busy());
}

TEST_F(HighPoints, AnyButtonSkipsAnEntranceWithoutGivingAnOrderAndTheNextOneCounts) {
  player.plug_in_pad();
  for (const char* button : {"G", "Return", "Escape", "W", "Pad A"}) {
    SCOPED_TRACE(button);
    walk_into_the_boss();
    press(button);
    EXPECT_THAT(player.screen(), HasSubstr("Round 1"));
    for (int hero = 0; hero < 6; ++hero) {
      EXPECT_EQ(player.state().fight.value().round, 0);
      press("G");
    }
    player.wait(0.06);
    EXPECT_TRUE(!player.state().fight || player.state().fight->round == 1);
  }
}

TEST_F(HighPoints, AClickSkipsEach) {
  const auto click = [&] { player.app().handle(platform::Clicked{{640, 300}}); };
  walk_into_the_boss();
  click();
  EXPECT_THAT(player.screen(), HasSubstr("Round 1"));
  take_the_goal();
  click();
  EXPECT_FALSE(is_busy());
  come_out();
  click();
  EXPECT_THAT(player.screen(), HasSubstr("Score"));
}

TEST_F(HighPoints, AStepSkipsTheGoalAndIsTaken) {
  take_the_goal();
  press("W");
  EXPECT_EQ(player.state().cell, (Cell{1, 0}));
}

TEST_F(HighPoints, TheKeyThatSkipsTheDaylightDoesNotLeaveTheScore) {
  come_out();
  press("Escape");
  EXPECT_THAT(player.screen(), HasSubstr("Score"));
  EXPECT_FALSE(is_busy());
}

TEST_F(HighPoints, QuittingInTheMiddleLosesNothing) {
  walk_into_the_boss();
  quit_and_continue();
  EXPECT_THAT(player.screen(), HasSubstr("Round 1"));
  take_the_goal();
  quit_and_continue();
  EXPECT_TRUE(player.state().party.has_goal);
  come_out();
  player.app().handle(platform::QuitRequested{});
  player.restart();
  Warnings warnings;
  EXPECT_THAT(or_throw(player.context().autosaver.store().hall_of_fame(warnings)),
              testing::Contains(testing::Field(&game::HallEntry::ending, game::Ending::won)));
}

TEST_F(HighPoints, EachPhaseOfEveryBossHasALightOfItsOwn) {
  for (const game::MonsterKind& kind : player.context().content().monsters) {
    for (int phase = 1; phase <= std::ssize(kind.phases); ++phase)
      EXPECT_NE(game::aura_of(kind, phase), game::aura_of(kind, phase - 1)) << kind.name;
  }
}

TEST_F(HighPoints, FightsCanBeStagedAllOverGeneratedLevels) {
  const game::World& world = player.context().world;
  Random dice = Random::stream("staging", "levels", 0);
  const Progress progress;
  for (const int depth : {2, 4, 7, 10}) {
    const Level level = or_throw(world.make_level("staging", depth, ""));
    const std::vector<Cell> cells = level.maze.floor_cells();
    for (int situation = 0; situation < 30 && !HasFailure(); ++situation) {
      const Cell cell = cells[dice.between(0, static_cast<int>(cells.size()) - 1)];
      SCOPED_TRACE(fmt::format("depth {} at {},{}", depth, cell.x, cell.y));
      view::expect_sound_staging({level, progress, view::masonry_round(world.content.looks, level, cell)},
                                 {cell, directions[situation % 4]}, view::any_cast(dice),
                                 view::usual_framings()[0]);
    }
  }
}

}  // namespace

}  // namespace delvewick::scenes
