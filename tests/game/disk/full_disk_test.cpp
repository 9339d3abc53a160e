#include <gmock/gmock.h>

#include "engine/level_file/level_file.h"
#include "game/campaign/save_file.h"
#include "game/scenes/context/app_context.h"
#include "game/scenes/menus/saves.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/scenes/runs/saving.h"
#include "tests/game/disk/failing_disk.h"
#include "tests/game/scenes/player.h"
#include "tests/support/results.h"

namespace delvewick::scenes {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

class FullDisk : public testing::TestWithParam<DiskCall> {};

INSTANTIATE_TEST_SUITE_P(AtEachCall, FullDisk, testing::ValuesIn(every<DiskCall>()),
                         [](const auto& each) { return std::string{name_of(each.param)}; });

game::State state_in(Player& player, const std::filesystem::path& file) {
  Warnings warnings;
  game::State state = or_throw(game::load_campaign(player.context().world, file, warnings)).state();
  EXPECT_THAT(warnings, IsEmpty());
  return state;
}

TEST_P(FullDisk, ThePlayerIsToldTheOldSaveLoadsAndTheNextTryCatchesUp) {
  Player player;
  AppContext& context = player.context();
  player.start_on({"-----", "|@ .|", "-----"});
  // A save writes two files, first the backup and then the save, so fail each in turn.
  for (const int spared : {0, 1}) {
    ASSERT_TRUE(keep_saved(context, true));
    const game::State old = player.state();
    context.notice = {};
    {
      const FailingDisk disk{GetParam(), spared};
      play(context, game::Search{});
      EXPECT_FALSE(keep_saved(context, true));
    }
    EXPECT_THAT(player.screen(), HasSubstr("could not be saved"));
    EXPECT_THAT(context.notice.text, AllOf(HasSubstr(spared == 0 ? "autosave.json.bak: " : "autosave.json: "),
                                           HasSubstr("No space")));
    EXPECT_TRUE(state_in(player, context.folder.autosave()) == old);
    EXPECT_THAT(files_in(context.folder.root, ".tmp"), IsEmpty());
  }
  EXPECT_THAT(or_throw(read_file(context.folder.log())), HasSubstr("No space"));
  ASSERT_TRUE(keep_saved(context, true));
  EXPECT_TRUE(state_in(player, context.folder.autosave()) == player.state());

  player.wait(0.1);
  const std::string settings = or_throw(read_file(context.folder.settings()));
  const FailingDisk disk{GetParam()};
  context.settings.brightness = 150;
  player.wait(0.1);
  EXPECT_THAT(context.notice.text, HasSubstr("settings.json.bak: cannot be written"));
  EXPECT_EQ(or_throw(read_file(context.folder.settings())), settings);
}

class UnsavedTurns : public testing::Test {
 public:
  UnsavedTurns() {
    player.start_on({"-----", "|@ .|", "-----"});
    or_throw(
        context.autosaver.store().save_as(context.folder.saves() / "Old.json", context.campaign(), "", {}));
    keep_saved(context, true);
    disk.emplace(DiskCall::write);
    player.tap("X", 2);
  }

  Player player;
  AppContext& context = player.context();
  std::optional<FailingDisk> disk;
};

TEST_F(UnsavedTurns, EveryWayOutAsksFirst) {
  const game::State played = player.state();
  const auto asks = [&] {
    EXPECT_THAT(player.screen(), HasSubstr("Leave without saving"));
    player.click("Keep playing");
    EXPECT_THAT(player.screen(), testing::Not(HasSubstr("Leave without saving")));
    EXPECT_TRUE(player.state() == played);
  };
  player.app().handle(platform::QuitRequested{});
  player.app().handle(platform::QuitRequested{});
  asks();
  player.tap("Escape");
  for (const char* way_out : {"Save and quit", "Save and exit to title"}) {
    player.click(way_out);
    asks();
  }
  player.click("Load game");
  player.tap("Return");
  asks();
}

TEST_F(UnsavedTurns, AreSavedByTryingAgainOnceThereIsRoom) {
  const game::State played = player.state();
  player.app().handle(platform::QuitRequested{});
  player.click("Try again");
  ASSERT_NE(context.scenes.top(), nullptr);
  disk.reset();
  player.click("Try again");
  EXPECT_EQ(context.scenes.top(), nullptr);
  EXPECT_TRUE(state_in(player, context.folder.autosave()) == played);
}

TEST_F(UnsavedTurns, AreDroppedOnlyByChoice) {
  load_game(context, context.folder.saves() / "Old.json");
  player.click("Leave without saving");
  EXPECT_EQ(player.state().run_stats.turns, 0);
}

TEST_F(UnsavedTurns, AreNotForgottenBehindATrial) {
  const game::State played = player.state();
  enter_game(context, or_throw(game::Campaign::quick_start(context.world, {.seed = "trial"})), Origin::trial);
  player.app().handle(platform::QuitRequested{});
  disk.reset();
  player.click("Try again");
  EXPECT_TRUE(state_in(player, context.folder.autosave()) == played);
}

TEST(FailedRead, IsNotTakenForAnotherWindow) {
  for (const int failures : {1, 2, 5}) {
    Player player;
    player.start_on({"-----", "|@ .|", "-----"});
    keep_saved(player.context(), true);
    {
      const FailingReads reads{failures};
      play(player.context(), game::Search{});
      EXPECT_EQ(keep_saved(player.context(), true), failures == 1);
    }
    const game::State played = player.state();
    player.restart();
    player.click("Continue");
    EXPECT_TRUE(player.state() == played);
    EXPECT_THAT(files_in(player.context().folder.saves(), ".json"), IsEmpty());
  }
}

TEST(FailedRead, OfTheSettingsLosesNoneOfThem) {
  const ScratchFolder folder;
  const auto file = folder.path() / "settings.json";
  or_throw(save_settings(file, {.brightness = 150, .monsters_met = {"bat"}}));
  const Settings changed{.music_volume = 0};
  {
    const FailingReads reads{2};
    EXPECT_THAT(error_of(save_settings(file, changed)), HasSubstr("cannot be read"));
  }
  or_throw(save_settings(file, changed));
  Warnings warnings;
  const Settings both{.brightness = 150, .music_volume = 0, .monsters_met = {"bat"}};
  EXPECT_TRUE(or_throw(load_settings(file, warnings)) == both);
}

TEST(BusyFile, IsReplacedOnceItIsFree) {
  const ScratchFolder folder;
  const auto file = folder.write("autosave.json", "old");
  keep_files_busy(3);
  EXPECT_EQ(error_of(write_file(file, "new")), "");
  EXPECT_EQ(or_throw(read_file(file)), "new");
}

TEST_P(FullDisk, AnEditedLevelIsLeftWhole) {
  const ScratchFolder folder;
  const auto file = folder.write("level.json", "as it was");
  const FailingDisk disk{GetParam()};
  EXPECT_THAT(error_of(save_level(file, DrawnLevel{"---", "|.|", "---"}.level)), HasSubstr("No space"));
  EXPECT_EQ(or_throw(read_file(file)), "as it was");
}

}  // namespace
}  // namespace delvewick::scenes
