#include "game/designer/playtest/playtest.h"

#include "tests/game/designer/riddle_adventure.h"
#include "tests/game/designer/workbench_driver.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

/// One game for each kind of bot.
PlaytestReport three_games_of(const Adventure& adventure) {
  const std::atomic<bool> never = false;
  return run_playtest(players_world(), adventure, 3, never);
}

auto note_saying(const std::string& words) { return Field(&PlaytestNote::words, HasSubstr(words)); }

TEST(Playtest, EveryBotFetchesAPasswordAndPullsALeverOnAnotherFloor) {
  const PlaytestReport report = three_games_of(riddle_adventure());
  ASSERT_EQ(report.error, "");
  EXPECT_THAT(report.stuck, IsEmpty());
  for (const sim::BotKind bot : every<sim::BotKind>()) EXPECT_EQ(report.by_bot[bot].won, 1) << name_of(bot);
  EXPECT_THAT(report.endings, ElementsAre(Field(&EndingCount::games, 3)));
  ASSERT_EQ(report.winning_steps.size(), 3U);
  EXPECT_GT(report.winning_steps.front(), 0);
  EXPECT_LE(report.winning_steps.front(), report.winning_steps.back());
  EXPECT_EQ(report.floors.at(2).arrivals, 3);
  EXPECT_GE(report.floors.at(2).least_level, 10);
  EXPECT_THAT(report.unfound, IsEmpty());
}

TEST(Playtest, ABotGoesBackUpForALeverThatItHasSetWrong) {
  const PlaytestReport report = three_games_of(with_floor_changed(riddle_adventure(), 2, [](Level& level) {
    level.maze.set_edge({{1, 0}, Direction::east}, gate_that_needs("not sluice"));
    level.triggers.add({{0, 0}, Direction::north, {{TriggerVerb::toggle, "sluice"}}, {}, "lever"});
  }));
  EXPECT_THAT(report.stuck, IsEmpty());
  EXPECT_EQ(report.all.won, 3);
}

TEST(Playtest, AStuckPartyIsNoLossAndSaysWhatStoppedIt) {
  const PlaytestReport report = three_games_of(with_floor_changed(riddle_adventure(), 1, [](Level& level) {
    level.maze.set_edge({{1, 0}, Direction::east}, Door{Locked{{"gold"}}});
    level.features.add({2, 0}, Chest{.gold = 5});
  }));
  EXPECT_EQ(report.all.stuck, 3);
  EXPECT_THAT(report.winning_steps, IsEmpty());
  EXPECT_EQ(report.all.wiped + report.all.lost, 0);
  EXPECT_THAT(
      report.stuck,
      ElementsAre(AllOf(note_saying("3 could not get past the locked door (key 'gold')"),
                        Field(&PlaytestNote::place, AdventurePlace{.floor = 1, .cell = Cell{1, 0}}))));
  EXPECT_THAT(report.unfound,
              ElementsAre(note_saying("The ending 'Home again'"), note_saying("Floor 2: the chest at 2,0"),
                          note_saying("Floor 2: 2 cells at 2,0"), note_saying("All of floor 3")));
}

TEST(Playtest, AWipeIsPutOnTheMapWithItsKiller) {
  const PlaytestReport report = three_games_of(with_floor_changed(riddle_adventure(), 2, [](Level& level) {
    level.triggers.add({{1, 0}, std::nullopt, {{TriggerVerb::fight, "troll", 6}}});
  }));
  ASSERT_EQ(report.error, "");
  ASSERT_GT(report.all.wiped, 0);
  const FloorReport& floor = report.floors.at(2);
  EXPECT_EQ(floor.deaths.wipes, report.all.wiped);
  EXPECT_THAT(floor.spots.at({1, 0}).killers, Contains(testing::Key("Troll")));
}

TEST(Playtest, ItsButtonStartsItAndAnEditPutsItOutOfDateUntilThatIsUndone) {
  WorkbenchDriver driver;
  driver.tap("F3");
  Workbench& workbench = driver.workbench();
  workbench.open(riddle_adventure(), {}, "new");
  workbench.show_page(Page::playtest);
  driver.wait(0.1);
  auto& playtest = driver.workspace().state<Playtest>();
  driver.click_pixel({60, 90});
  ASSERT_EQ(playtest.games(), games_in_a_playtest);
  while (playtest.report().all.games == 0 && playtest.is_running()) driver.wait(0.03);
  playtest.cancel();
  const int played = playtest.report().all.games;
  EXPECT_GT(played, 0);
  driver.wait(0.1);
  EXPECT_EQ(playtest.report().all.games, played);

  const auto is_out_of_date = [&] {
    return playtest.is_out_of_date(workbench.assets().world, workbench.work().adventure);
  };
  EXPECT_FALSE(is_out_of_date());
  add_a_chest(workbench);
  EXPECT_TRUE(is_out_of_date());
  workbench.undo();
  EXPECT_FALSE(is_out_of_date());
}

}  // namespace
}  // namespace delvewick::designer
