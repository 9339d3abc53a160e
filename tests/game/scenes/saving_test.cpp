#include <gmock/gmock.h>

#include "engine/core/files.h"
#include "game/campaign/dungeon_plan.h"
#include "game/campaign/save_file.h"
#include "game/scenes/shell/flow.h"
#include "game/scenes/shell/log_file.h"
#include "tests/game/scenes/player.h"
#include "tests/support/results.h"

namespace delvewick::scenes {
namespace {

std::uint64_t hash_in(Player& player, const std::filesystem::path& file) {
  Warnings warnings;
  return game::state_hash(or_throw(game::load_campaign(player.stage().world, file, warnings)));
}

TEST(Saving, OnePressStartsTheGameAndOneContinuesItExactly) {
  Player player;
  player.tap("Return");
  player.tap("X");
  const game::State left = player.state();
  EXPECT_GT(left.tally.turns, 0);
  player.restart();
  player.tap("Return");
  EXPECT_TRUE(player.state() == left);
}

TEST(Saving, ANewGameKeepsTheRunThatItReplaces) {
  Player player;
  player.tap("Return");
  const std::uint64_t first_run = game::state_hash(player.stage().campaign());
  player.restart();
  player.click("Quick start");
  keep_saved(player.stage(), true);
  EXPECT_EQ(hash_in(player, player.stage().folder.saves() / "Earlier run 1.json"), first_run);
  EXPECT_EQ(hash_in(player, player.stage().folder.autosave()), game::state_hash(player.stage().campaign()));
}

TEST(Saving, ATrialLeavesTheRunAloneAndReturnsToIt) {
  Player player;
  player.tap("Return");
  const std::uint64_t run = game::state_hash(player.stage().campaign());
  enter_game(player.stage(), or_throw(game::Campaign::quick_start(player.stage().world, {.seed = "trial"})),
             Origin::trial);
  player.tap("X");
  player.wait(2);
  leave_game(player.stage());
  EXPECT_EQ(hash_in(player, player.stage().folder.autosave()), run);
  EXPECT_EQ(game::state_hash(player.stage().campaign()), run);
}

TEST(Saving, ASecondCopyOfTheGameKeepsWhatItWrote) {
  Player player;
  player.tap("Return");
  keep_saved(player.stage(), true);
  const game::Campaign other = or_throw(game::Campaign::begin(player.stage().world, {.seed = "other"}));
  player.folder().write("autosave.json", game::save_text(other));
  player.tap("X");
  keep_saved(player.stage(), true);
  EXPECT_EQ(hash_in(player, player.stage().folder.autosave()), game::state_hash(other));
  EXPECT_EQ(hash_in(player, player.stage().folder.saves() / "Other window 1.json"),
            game::state_hash(player.stage().campaign()));
}

TEST(Saving, ContinueTakesWhatAnotherCopySavedWhileTheTitleWaited) {
  Player player;
  player.tap("Return");
  player.restart();
  const game::Campaign other = or_throw(game::Campaign::begin(player.stage().world, {.seed = "other"}));
  player.folder().write("autosave.json", game::save_text(other));
  player.tap("Return");
  EXPECT_EQ(player.state().seed, "other");
}

TEST(Saving, ACampaignIsChosenInNewGameAndContinued) {
  Player player;
  player.folder().write("campaigns/broken/campaign.json", "{");
  player.click("New game");
  EXPECT_THAT(player.stage().notice.text, testing::HasSubstr("campaign.json"));
  player.click("The ten depths");
  player.click("Begin in the dungeon");
  player.restart();
  player.tap("Return");
  EXPECT_EQ(game::campaign_name(player.stage().campaign().plan().get()), "The Sunken Bell");
  EXPECT_EQ(player.state().here().level.maze.width(), 11);
}

TEST(Saving, OnlyOldTemporariesOfOursAreClearedAway) {
  const ScratchFolder folder;
  const auto fresh = folder.write("autosave.json.2.tmp", "");
  const auto foreign = folder.write("notes.tmp", "");
  for (const auto& file : {folder.write("autosave.json.1.tmp", ""), foreign})
    last_write_time(file, last_write_time(file) - std::chrono::hours{2});
  remove_abandoned_writes({folder.path()});
  EXPECT_THAT(files_in(folder.path(), ".tmp"), testing::ElementsAre(fresh, foreign));
}

TEST(BugReport, ReplaysToTheSameHashWhateverMenusAndSpeedsCameBetween) {
  const auto hash_after_detours = [](const std::function<void(Player&)>& detour) {
    Player player;
    enter_game(player.stage(), or_throw(game::Campaign::quick_start(player.stage().world, {.seed = "5"})),
               Origin::new_run);
    for (const char* key : {"W", "X", "E", "W", "W", "X"}) {
      detour(player);
      player.tap(key);
    }
    player.tap("F9");
    Warnings warnings;
    const auto report = files_in(player.stage().folder.reports(), ".json").at(0);
    const game::Campaign replayed =
        or_throw(load_replay(player.stage().world, report, warnings).and_then(game::play_back));
    EXPECT_TRUE(replayed.state() == player.state());
    EXPECT_GT(replayed.state().tally.turns, 1);
    return game::state_hash(replayed);
  };
  EXPECT_EQ(hash_after_detours([](Player&) {}), hash_after_detours([](Player& player) {
              for (const char* key : {"M", "Escape", "I", "Escape", "B", "Escape", "Escape", "Escape"})
                player.tap(key);
              int& speed = player.stage().settings.animation_speed;
              speed = speed == 300 ? 50 : 300;
            }));
}

TEST(LogFile, AFullOneIsMovedAside) {
  const ScratchFolder folder;
  const auto log = folder.write("log.txt", std::string(1'000'001, '-'));
  add_to_log(log, "news");
  EXPECT_THAT(or_throw(read_file(log)),
              testing::AllOf(testing::StartsWith("2"), testing::HasSubstr(" news")));
  EXPECT_EQ(file_size(folder.path() / "log.txt.old"), 1'000'001);
}

TEST(Saving, ADamagedSaveIsNamedAndItsBackupOffered) {
  Player player;
  player.tap("Return");
  keep_saved(player.stage(), true);
  const game::State backed_up = player.state();
  player.tap("X");
  player.restart();
  player.folder().write("autosave.json", R"({"format": "delvewick-save", "vers)");
  player.restart();
  player.tap("Return");
  EXPECT_THAT(player.screen(), testing::HasSubstr("autosave.json"));
  player.click("Load its backup");
  EXPECT_TRUE(player.state() == backed_up);
}

TEST(Saving, AFailedWriteIsToldAndKeepsThePlayerFromQuittingUnawares) {
  Player player;
  player.folder().write("autosave.json/in the way", "");
  player.tap("Return");
  player.tap("Escape");
  player.click("Save and quit");
  EXPECT_THAT(player.screen(), testing::HasSubstr("could not be saved"));
  EXPECT_NE(player.stage().scenes.top(), nullptr);
}

TEST(Saving, ANamedSaveMayHaveAnyNameAndLoadsAgain) {
  Player player;
  player.tap("Return");
  const game::State saved = player.state();
  player.tap("Escape");
  player.click("Save game");
  player.tap("Backspace", 6);
  player.type("../é {hero}");
  player.tap("Return");
  player.restart();
  player.click("Load game");
  player.click("___é {hero}");
  EXPECT_TRUE(player.state() == saved);
}

TEST(SettingsFile, EveryChangeSurvives) {
  Settings changed{.scheme = Scheme::classic,
                   .bindings = Bindings::standard(Scheme::classic),
                   .hints_seen = {"walk"},
                   .monsters_met = {"bat"}};
  for (const Toggle& toggle : toggles()) changed.*toggle.value = !(changed.*toggle.value);
  for (const Dial& dial : dials()) changed.*dial.value = dial.least;
  changed.bindings.rebind(Action::map, *platform::button_named("Shift+Left"));
  const ScratchFolder folder;
  ASSERT_EQ(error_of(save_settings(folder.path() / "settings.json", changed)), "");
  Warnings warnings;
  EXPECT_TRUE(or_throw(load_settings(folder.path() / "settings.json", warnings)) == changed);
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(changed.bindings.label(Action::step_left, platform::Device::keyboard), "");
}

TEST(SettingsFile, VersionOneOpensWhole) {
  Warnings warnings;
  const Settings settings =
      or_throw(load_settings(source_root() / "tests/formats/settings_version_1.json", warnings));
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(settings.text_size, 120);
  EXPECT_FALSE(settings.flicker);
  EXPECT_EQ(settings.bindings.action_of(*platform::button_named("S"), Context::exploring), Action::search);
  EXPECT_EQ(settings.bindings.action_of(*platform::button_named("Pad L3"), Context::exploring), Action::camp);
  EXPECT_THAT(settings.monsters_met, testing::ElementsAre("bat", "kobold"));
}

TEST(SettingsFile, OneThatCannotBeReadIsToldAndKept) {
  Player player;
  player.folder().write("settings.json", "{ oops");
  player.restart();
  player.wait(0.1);
  EXPECT_THAT(player.screen(), testing::HasSubstr("settings.json"));
  EXPECT_EQ(or_throw(read_file(player.folder().path() / "Unreadable settings 1.json")), "{ oops");
}

}  // namespace
}  // namespace delvewick::scenes
