#include "engine/level_file/level_file.h"
#include "game/designer/commands/save_commands.h"
#include "game/designer/editing/reshaping.h"
#include "tests/game/designer/workbench_driver.h"
#include "tests/game/designer/workbench_fixture.h"

// Destroying a window without quitting simulates a kill: both leave the same files.
namespace delvewick::designer {
namespace {

class Recovering : public testing::Test {
 protected:
  std::unique_ptr<Workspace> new_window() const {
    return std::make_unique<Workspace>(
        WorkbenchPaths{resource_root(), home.path() / "mods", home.path() / "levels"}, game::Content{});
  }
  std::unique_ptr<Workspace> window_with_edits(const std::string& seed) const {
    auto workspace = new_window();
    workspace->workbench.generate({seed});
    add_a_chest(workspace->workbench);
    keep_recovery_file(*workspace);
    return workspace;
  }
  std::vector<std::string> offered_seeds() const {
    std::vector<std::string> seeds;
    for (const AbandonedWork& offer : find_abandoned_work(home.path() / "recovery"))
      seeds.push_back(offer.work ? offer.work->params.seed : "damaged");
    return seeds;
  }

  ScratchFolder home;
};

TEST_F(Recovering, EditsAndSlidersComeBackAtTheNextStart) {
  Work lost;
  {
    WorkbenchDriver driver{{1280, 720}, home.path()};
    driver.tap("F3");
    widen_the_preset(driver.workbench(), 33);
    add_a_chest(driver.workbench());
    driver.wait(0.03);
    lost = driver.workbench().work();
  }
  {
    WorkbenchDriver driver{{1280, 720}, home.path()};
    for (const char* key : {"F3", "Ctrl+D", "Escape"}) driver.tap(key);
    EXPECT_TRUE(driver.workspace().is_open);
    EXPECT_FALSE(driver.workbench().has_unsaved_level());
  }
  {
    WorkbenchDriver driver{{1280, 720}, home.path()};
    for (const char* key : {"F3", "Return"}) driver.tap(key);
    EXPECT_TRUE(driver.workbench().work().design == lost.design);
    EXPECT_EQ(driver.workbench().params(), lost.params);
    EXPECT_TRUE(driver.workbench().has_unsaved_level());
    EXPECT_EQ(files_in(home.path() / "recovery", ".json").size(), 1U);
    driver.close_window();
    for (const char* key : {"Ctrl+D", "Ctrl+D"}) driver.tap(key);
    EXPECT_TRUE(driver.has_quit());
  }
  EXPECT_THAT(offered_seeds(), testing::IsEmpty());
}

TEST_F(Recovering, WindowsLeaveEachOthersFilesAlone) {
  auto first = window_with_edits("first");
  auto second = window_with_edits("second");
  EXPECT_THAT(offered_seeds(), testing::IsEmpty());
  first.reset();
  EXPECT_THAT(offered_seeds(), testing::ElementsAre("first"));

  auto third = window_with_edits("third");
  pass_over_offered_work(*third);
  or_throw(third->workbench.save_level_as(home.path() / "third.json"));
  keep_recovery_file(*third);
  third.reset();
  second.reset();
  EXPECT_THAT(offered_seeds(), testing::UnorderedElementsAre("first", "second"));
  delete_offered_work(*new_window());
  EXPECT_EQ(offered_seeds().size(), 1U);
}

TEST_F(Recovering, RestoredWorkKnowsItsFileAndWhetherThatHasChanged) {
  const auto file = home.write("crypt.json", level_json(blank_level()).set("author", "Ada").pretty_text());
  auto workspace = new_window();
  workspace->workbench.open(or_throw(read_design(file)));
  add_a_chest(workspace->workbench);
  keep_recovery_file(*workspace);
  workspace.reset();

  workspace = new_window();
  restore_offered_work(*workspace);
  EXPECT_EQ(workspace->workbench.home(), absolute_path(file));
  EXPECT_THAT(workspace->workbench.work().design.unknown,
              testing::ElementsAre(UnknownField{"", "author", R"("Ada")"}));
  EXPECT_FALSE(workspace->workbench.level_changed_on_disk(file));
  home.write("crypt.json", level_json(blank_level()).pretty_text());
  EXPECT_TRUE(workspace->workbench.level_changed_on_disk(file));
}

TEST_F(Recovering, AFileOfVersion1IsRead) {
  home.write("recovery/4.json", R"({"format": "delvewick-recovery", "version": 1, "seed": "moss", "depth": 2,
      "preset": "", "source": "blank", "file": "", "file_hash_high": 0, "file_hash_low": 0,
      "level_is_saved": false, "sliders_name": "caves",
      "sliders": {"format": "delvewick-preset", "version": 1, "width": 31},
      "level": "{\"format\":\"delvewick-level\",\"version\":1,\"width\":2,\"height\":1,\"cells\":[\"..\"]}"})");
  const auto workspace = new_window();
  restore_offered_work(*workspace);
  EXPECT_EQ(workspace->workbench.level().maze.width(), 2);
  EXPECT_EQ(workspace->workbench.inputs().preset.width, 31);
  EXPECT_TRUE(workspace->workbench.has_unsaved_level());
}

TEST_F(Recovering, AFailedWriteIsReportedAndADamagedFileIsLeft) {
  const auto obstacle = home.write("recovery", "a file where the folder should be");
  auto workspace = window_with_edits("1");
  EXPECT_THAT(workspace->recovery.error, testing::HasSubstr("cannot be written"));
  std::filesystem::remove(obstacle);
  home.write("recovery/1.json", "{");
  keep_recovery_file(*workspace);
  EXPECT_EQ(workspace->recovery.error, "");
  workspace.reset();
  EXPECT_THAT(offered_seeds(), testing::UnorderedElementsAre("1", "damaged"));
}

}  // namespace
}  // namespace delvewick::designer
