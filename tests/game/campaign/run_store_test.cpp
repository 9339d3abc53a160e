#include "game/campaign/storage/run_store.h"

#include <gmock/gmock.h>

#include "engine/core/backups.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Runs : public testing::Test {
 public:
  Campaign run(const char* seed, int turns, Mode mode = Mode::standard,
               std::optional<Ending> ending = {}) const {
    State state = or_throw(Campaign::begin(world, {.seed = seed, .mode = mode})).state();
    state.run_stats.turns = turns;
    state.ending = ending;
    return or_throw(Campaign::resume(world, std::move(state)));
  }

  /// Plays a new run in `window`, saving at each of those turns, and then closes it.
  void play(RunStore& window, const char* seed, std::initializer_list<int> turns,
            Mode mode = Mode::standard) const {
    for (const int turn : turns) ASSERT_FALSE(window.save(run(seed, turn, mode)).error);
    window.close_run();
  }

  /// "NAME: SEED TURN" for each line of Load game.
  std::vector<std::string> listed() {
    std::vector<std::string> lines;
    for (const auto& file : files_in(paths.saves, ".json")) {
      const State state = or_throw(load_campaign(world, file, warnings)).state();
      lines.push_back(fmt::format("{}: {} {}", utf8_of(file.stem()), state.seed, state.run_stats.turns));
    }
    return lines;
  }

  Warnings warnings;
  World world = or_throw(load_world(source_root(), {}, warnings));
  ScratchFolder folder;
  RunPaths paths{folder.path() / "autosave.json", folder.path() / "saves", folder.path() / "hall.json",
                 folder.path() / "locks"};
  RunStore store{world, paths};
  RunStore second{world, paths};
};

TEST_F(Runs, ANewGameKeepsTheBackupOfADamagedAutosave) {
  play(store, "old", {1, 2});
  folder.write("autosave.json", "{ cut sh");
  play(store, "new", {1, 2, 3});
  EXPECT_THAT(listed(), ElementsAre("Earlier run 1: old 1"));
  EXPECT_EQ(or_throw(read_file(files_in(folder.path(), ".damaged").at(0))), "{ cut sh");
}

TEST_F(Runs, ABackupWhoseAutosaveIsGoneIsOfferedByContinue) {
  play(store, "old", {1, 2});
  std::filesystem::remove(paths.autosave);
  EXPECT_TRUE(store.run_to_continue());
  EXPECT_TRUE(store.resume(paths.autosave, warnings).error().has_backup);
  EXPECT_EQ(store.resume_backup(paths.autosave, warnings).value().state().run_stats.turns, 1);
}

TEST_F(Runs, AWindowThatWaitedOnTheTitleKeepsWhatAnotherPlayedMeanwhile) {
  store.save(run("ended", 1, Mode::standard, Ending::retired));
  store.close_run();
  EXPECT_FALSE(store.run_to_continue());
  play(second, "other", {1, 2});
  play(store, "new", {1, 2});
  EXPECT_THAT(listed(), ElementsAre("Earlier run 1: other 2"));
}

TEST_F(Runs, ABackupThatIsLeftBesideAnotherRunsAutosaveIsKept) {
  play(store, "mine", {1, 2});
  folder.write("autosave.json", save_text(run("synced", 7)));
  ASSERT_TRUE(store.resume(paths.autosave, warnings));
  play(store, "synced", {8, 9});
  EXPECT_THAT(listed(), ElementsAre("Earlier run 1: mine 1"));
}

TEST_F(Runs, ANamedSaveHasABackupFromTheStart) {
  const auto file = store.file_for("Mine");
  or_throw(store.save_as(file, run("mine", 3), "", RunStore::Replace::no));
  folder.write("saves/Mine.json", "{ cut sh");
  EXPECT_EQ(store.resume_backup(file, warnings).value().state().run_stats.turns, 3);
}

TEST_F(Runs, ASecondWindowPlaysBesideTheFirst) {
  store.save(run("first", 1));
  EXPECT_EQ(second.save(run("second", 1)).diverted_to, paths.saves / "Other window 1.json");
  store.save(run("first", 2));
  second.save(run("second", 2));
  EXPECT_EQ(store.run_to_continue().value().value().state().seed, "first");
  EXPECT_THAT(listed(), ElementsAre("Other window 1: second 2"));
  EXPECT_THAT(error_of(store.remove(paths.saves / "Other window 1.json")),
              testing::HasSubstr("being played"));
}

TEST_F(Runs, ASaveThatNeedsAMissingModIsKeptWhole) {
  folder.write("mods/newts.json",
               or_throw(read_file(source_root() / "tests/formats/content_version_1.json")));
  const World modded = or_throw(load_world(source_root(), folder.path() / "mods", warnings));
  State state = run("modded", 1).state();
  state.party.bag.push_back({{"newt_oil"}});
  const std::string text = save_text(or_throw(Campaign::resume(modded, state)));
  folder.write("autosave.json", text);
  play(store, "new", {1, 2, 3});
  EXPECT_TRUE(or_throw(read_file(paths.saves / "Earlier run 1.json")) == text);
}

TEST_F(Runs, LoadingAClassicRunMovesItAndLoadingAnotherKindCopiesIt) {
  play(store, "classic", {1, 2}, Mode::classic);
  play(store, "standard", {1});
  store.save(store.resume(paths.saves / "Earlier run 1.json", warnings).value());
  EXPECT_THAT(listed(), ElementsAre("Earlier run 2: standard 1"));
  store.save(store.resume(paths.saves / "Earlier run 2.json", warnings).value());
  EXPECT_THAT(listed(), ElementsAre("Earlier run 1: classic 2", "Earlier run 2: standard 1"));
}

TEST_F(Runs, AClassicRunOpensInOneWindowAtATime) {
  store.save(run("classic", 1, Mode::classic));
  EXPECT_TRUE(second.resume(paths.autosave, warnings).error().in_use);
  store.close_run();
  EXPECT_TRUE(second.resume(paths.autosave, warnings));
}

TEST_F(Runs, AnEndedRunLeavesAScoreAndNoPlayableCopy) {
  store.save(run("classic", 1, Mode::classic));
  store.save(run("classic", 2, Mode::classic, Ending::lost));
  EXPECT_FALSE(exists(backup_path(paths.autosave)));
  store.close_run();
  play(store, "new", {1});
  EXPECT_THAT(listed(), IsEmpty());
  EXPECT_EQ(or_throw(store.hall_of_fame(warnings)).size(), 1);
}

TEST_F(Runs, AnEndedRunIsKeptUntilItsScoreCanBeEntered) {
  folder.write("hall.json/in the way", "");
  EXPECT_TRUE(store.save(run("won", 9, Mode::standard, Ending::won)).hall_error);
  store.close_run();
  play(store, "new", {1, 2});
  std::filesystem::remove_all(paths.hall_of_fame);
  store.save(store.resume(paths.saves / "Earlier run 1.json", warnings).value());
  EXPECT_EQ(or_throw(store.hall_of_fame(warnings)).at(0).seed, "won");
}

TEST_F(Runs, AnAutosaveThatWasCopiedInAsReadOnlyIsPlayedOn) {
  play(store, "copied", {1, 2});
  for (const auto& file : {paths.autosave, backup_path(paths.autosave)})
    permissions(file, std::filesystem::perms::owner_read);
  ASSERT_TRUE(store.resume(paths.autosave, warnings));
  play(store, "copied", {3});
  EXPECT_EQ(store.run_to_continue().value().value().state().run_stats.turns, 3);
}

TEST_F(Runs, ASaveNamedAsADeviceIsAnOrdinaryFile) {
  EXPECT_EQ(store.file_for("Nul").filename(), "Nul_.json");
}

}  // namespace
}  // namespace delvewick::game
