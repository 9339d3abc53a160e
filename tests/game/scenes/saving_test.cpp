#include <gmock/gmock.h>

#include <chrono>

#include "engine/core/files.h"
#include "engine/core/folders.h"
#include "game/campaign/dungeon_plan.h"
#include "game/campaign/save_file.h"
#include "game/scenes/app/launch.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/scenes/runs/saving.h"
#include "game/scenes/settings/log_file.h"
#include "tests/game/scenes/player.h"
#include "tests/support/results.h"

namespace delvewick::scenes {
namespace {

std::uint64_t hash_in(Player& player, const std::filesystem::path& file) {
  Warnings warnings;
  return game::state_hash(or_throw(game::load_campaign(player.context().world, file, warnings)));
}

TEST(Saving, OnePressStartsTheGameAndOneContinuesItExactly) {
  Player player;
  player.tap("Return");
  player.tap("X");
  const game::State left = player.state();
  EXPECT_GT(left.run_stats.turns, 0);
  player.restart();
  player.tap("Return");
  EXPECT_TRUE(player.state() == left);
}

TEST(Saving, QuittingWritesTheRunOnce) {
  Player player;
  player.tap("Return");
  player.tap("X");
  const std::filesystem::path autosave = player.context().folder.autosave();
  quit(player.context());
  EXPECT_EQ(hash_in(player, autosave), game::state_hash(player.context().campaign()));
  // A second write would bring the file back.
  std::filesystem::remove(autosave);
  EXPECT_TRUE(player.app().run());
  EXPECT_FALSE(std::filesystem::exists(autosave));
}

TEST(Saving, TheMainLoopEndsBySavingWhatIsStillUnsaved) {
  Player player;
  player.tap("Return");
  keep_saved(player.context(), true);
  ASSERT_TRUE(player.context().run(game::Search{}).has_value());
  player.context().scenes.quit();
  EXPECT_TRUE(player.app().run());
  EXPECT_EQ(hash_in(player, player.context().folder.autosave()),
            game::state_hash(player.context().campaign()));
}

TEST(Saving, ANewGameKeepsTheRunThatItReplaces) {
  Player player;
  player.tap("Return");
  const std::uint64_t first_run = game::state_hash(player.context().campaign());
  player.restart();
  player.click("Quick start");
  keep_saved(player.context(), true);
  EXPECT_EQ(hash_in(player, player.context().folder.saves() / "Earlier run 1.json"), first_run);
  EXPECT_EQ(hash_in(player, player.context().folder.autosave()),
            game::state_hash(player.context().campaign()));
}

TEST(Saving, ATrialLeavesTheRunAloneAndReturnsToIt) {
  Player player;
  player.tap("Return");
  const std::uint64_t run = game::state_hash(player.context().campaign());
  enter_game(player.context(),
             or_throw(game::Campaign::quick_start(player.context().world, {.seed = "trial"})), Origin::trial);
  player.tap("X");
  player.wait(2);
  leave_game(player.context());
  EXPECT_EQ(hash_in(player, player.context().folder.autosave()), run);
  EXPECT_EQ(game::state_hash(player.context().campaign()), run);
}

TEST(Saving, ARunThatAnotherProgramPutInTheAutosaveIsKept) {
  Player player;
  player.tap("Return");
  keep_saved(player.context(), true);
  const game::Campaign other = or_throw(game::Campaign::begin(player.context().world, {.seed = "other"}));
  player.folder().write("autosave.json", game::save_text(other));
  player.tap("X");
  keep_saved(player.context(), true);
  EXPECT_EQ(hash_in(player, player.context().folder.saves() / "Earlier run 1.json"), game::state_hash(other));
  EXPECT_EQ(hash_in(player, player.context().folder.autosave()),
            game::state_hash(player.context().campaign()));
}

TEST(Saving, LeavingMendsAnAutosaveThatWasDamagedSinceTheLastTurn) {
  Player player;
  player.tap("Return");
  player.tap("X");
  player.tap("Escape");
  const game::State left = player.state();
  keep_saved(player.context(), true);
  player.folder().write("autosave.json", "{ cut sh");
  player.click("Save and exit to title");
  player.click("Continue");
  EXPECT_TRUE(player.state() == left);
}

TEST(Saving, ContinueTakesWhatAnotherCopySavedWhileTheTitleWaited) {
  Player player;
  player.tap("Return");
  player.restart();
  const game::Campaign other = or_throw(game::Campaign::begin(player.context().world, {.seed = "other"}));
  player.folder().write("autosave.json", game::save_text(other));
  player.tap("Return");
  EXPECT_EQ(player.state().seed, "other");
}

TEST(Saving, ACampaignIsChosenInNewGameAndContinued) {
  Player player;
  player.folder().write("campaigns/broken/campaign.json", "{");
  player.click("New game");
  EXPECT_THAT(player.context().notice.text, testing::HasSubstr("campaign.json"));
  player.click("The ten depths");
  player.click("The Dry Well");
  player.click("Start in the dungeon");
  player.restart();
  player.tap("Return");
  EXPECT_EQ(game::campaign_name(player.context().campaign().plan().get()), "The Sunken Bell");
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
    enter_game(player.context(), or_throw(game::Campaign::quick_start(player.context().world, {.seed = "5"})),
               Origin::new_run);
    player.settle();
    for (const char* key : {"W", "X", "E", "W", "W", "X"}) {
      detour(player);
      player.tap(key);
    }
    player.tap("F9");
    Warnings warnings;
    const auto report = files_in(player.context().folder.reports(), ".json").at(0);
    const game::Campaign replayed =
        or_throw(load_replay(player.context().world, report, warnings).and_then(game::play_back));
    EXPECT_TRUE(replayed.state() == player.state());
    EXPECT_GT(replayed.state().run_stats.turns, 1);
    return game::state_hash(replayed);
  };
  EXPECT_EQ(hash_after_detours([](Player&) {}), hash_after_detours([](Player& player) {
              for (const char* key : {"M", "Escape", "I", "Escape", "B", "Escape", "Escape", "Escape"})
                player.tap(key);
              int& speed = player.context().settings.animation_speed;
              speed = speed == 300 ? 50 : 300;
            }));
}

TEST(LogFile, AFullOneIsMovedAside) {
  const ScratchFolder folder;
  const auto log = folder.write("log.txt", std::string(1'000'001, '-'));
  add_to_log({folder.path()}, "news");
  EXPECT_THAT(or_throw(read_file(log)),
              testing::AllOf(testing::StartsWith("2"), testing::HasSubstr(" news")));
  EXPECT_EQ(file_size(folder.path() / "log.txt.old"), 1'000'001);
}

TEST(Sharing, NoFileNamesTheFolderOfAPresetOrOfThePlayer) {
  Player player;
  const auto preset = player.folder().write("some one/mine.json",
                                            or_throw(read_file(source_root() / "levels/presets/rogue.json")));
  or_throw(launch(player.context(), {.seed = "1", .quick_start = true, .preset = utf8_of(preset)}));
  player.tap("X");
  player.tap("F9");
  keep_saved(player.context(), true);
  const UserFolder& folder = player.context().folder;
  player.context().report_problem(utf8_of(folder.settings()) + ": trouble");
  for (const auto& file : {folder.autosave(), folder.log(), files_in(folder.reports(), ".json").at(0)})
    EXPECT_EQ(or_throw(read_file(file)).find(utf8_of(folder.root.filename())), std::string::npos) << file;
}

TEST(Saving, ADamagedSaveIsNamedAndItsBackupOffered) {
  Player player;
  player.tap("Return");
  keep_saved(player.context(), true);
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

TEST(Saving, AnAutosaveThatCannotBeReadIsLeftAloneAndTheNewRunIsSavedBesideIt) {
  Player player;
  player.folder().write("autosave.json/in the way", "");
  player.tap("Return");
  EXPECT_TRUE(keep_saved(player.context(), true));
  EXPECT_THAT(player.context().notice.text,
              testing::AllOf(testing::HasSubstr("cannot be read"), testing::HasSubstr("Run 1")));
  EXPECT_EQ(hash_in(player, player.context().folder.saves() / "Run 1.json"),
            game::state_hash(player.context().campaign()));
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
  EXPECT_THAT(player.screen(), testing::HasSubstr("___é {hero}"));
  player.tap("Return");
  EXPECT_TRUE(player.state() == saved);
}

TEST(LoadGame, ListsTheNewestFirstWithDatesAndDeletesOnRequest) {
  using namespace std::chrono;
  Player player;
  const std::string save =
      game::save_text(or_throw(game::Campaign::begin(player.context().world, {.seed = "1"})));
  for (const auto& [name, month] : {std::pair{"Save 1", March}, {"Save 10", July}, {"Save 2", May}}) {
    const auto file = player.folder().write(fmt::format("saves/{}.json", name), save);
    std::filesystem::last_write_time(file, file_clock::from_sys(sys_seconds{sys_days{2024y / month / 15}}));
  }
  player.folder().write("saves/Save 10.json.bak", save);
  player.click("Load game");
  std::vector<std::string> lines;
  for (const platform::Caption& caption : player.captions()) {
    if (caption.text.starts_with("2024-")) lines.push_back(caption.text.substr(0, 7));
  }
  EXPECT_THAT(lines, testing::ElementsAre("2024-07", "2024-05", "2024-03"));

  for (const char* key : {"Right", "Return", "Return"}) player.tap(key);
  EXPECT_EQ(entries_in(player.context().folder.saves()).size(), 4) << "Cancel is the first choice";
  for (const char* key : {"Return", "Down", "Return"}) player.tap(key);
  EXPECT_EQ(entries_in(player.context().folder.saves()).size(), 2);
  EXPECT_THAT(player.screen(), testing::Not(testing::HasSubstr("Save 10")));
}

TEST(NewGame, ALongSeedIsTheSameAsOnTheCommandLine) {
  const std::string typed = " the quick brown fox jumps over the lazy cafe\u0301 ";
  Player player;
  player.click("New game");
  player.click("Seed");
  player.wait(0.1);
  player.type(typed);
  player.tap("Return");
  player.click("Start in town");
  EXPECT_EQ(player.state().seed, "the quick brown fox jumps over the lazy caf\u00e9");
  const game::State from_screen = player.state();
  or_throw(launch(player.context(), {.seed = typed}));
  player.settle();
  EXPECT_TRUE(player.state() == from_screen);
}

}  // namespace
}  // namespace delvewick::scenes
