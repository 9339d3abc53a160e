#include "engine/dungeon/floor_links.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/dungeon_check.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/adventure_files.h"
#include "game/designer/adventure/floors.h"
#include "game/designer/adventure/new_adventure.h"
#include "game/designer/commands/adventure_commands.h"
#include "game/designer/commands/commands.h"
#include "game/designer/commands/floor_commands.h"
#include "game/designer/commands/navigation.h"
#include "game/designer/commands/save_commands.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/model/recent_files.h"
#include "game/scenes/app/launch.h"
#include "tests/game/designer/workbench_driver.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Cell pit_cell{12, 10};

const Level& level_on(const Adventure& adventure, std::size_t floor) {
  return adventure.floors[floor].design->level;
}

/// Three blank floors. A pit on the first lands on the third, which is in the catacombs and has an event.
Adventure three_floor_adventure() {
  std::vector<AnnotatedLevel> designs(3, {blank_level()});
  designs[0].level.features.add(pit_cell, Trap{.type = TrapType::pit, .link = FloorLink{3, Cell{11, 12}}});
  designs[2].level.theme = "catacombs";
  return with_document(or_throw(adventure_of_floors("Three", designs)), "story/main.json",
                       or_throw(JsonTree::parse(R"({
    "format": "delvewick-story", "version": 1,
    "events": [{"id": "bell", "on": "arrive", "depth": 3, "if": "deepest>=3", "text": "A bell."},
               {"id": "draught", "on": "arrive", "depths": [2, 9], "text": "A draught."}]})")));
}

JsonTree story_event(const Adventure& adventure, std::size_t index) {
  return document_of(adventure, "story/main.json")["events"].items()[index];
}

std::vector<std::string> faults_of_adventure(const Adventure& adventure) {
  Warnings warnings;
  const auto plan = or_throw(adventure_plan(players_world(), adventure, warnings));
  return game::plan_faults(players_world(), plan, {"1"}, {});
}

std::string words_of_changes(const FloorsEdit& edit) {
  std::string words;
  for (const LevelChange& change : edit.changes) words += change.words + '\n';
  return words;
}

TEST(Floors, LinksEventsAndEndsFollowAMovedFloor) {
  const FloorsEdit edit = move_floor(three_floor_adventure(), 2, 1);
  EXPECT_EQ(level_on(edit.adventure, 0).features.find<Trap>(pit_cell)->link, (FloorLink{2, Cell{11, 12}}));
  EXPECT_EQ(story_event(edit.adventure, 0)["depth"].int_or(0), 2);
  EXPECT_EQ(story_event(edit.adventure, 0)["if"].text_or(), "deepest>=2");
  EXPECT_EQ(story_event(edit.adventure, 1)["depths"], JsonTree::of({2, 9}));
  EXPECT_EQ(entry_theme(edit.adventure, 1), "catacombs");
  EXPECT_EQ(entry_theme(edit.adventure, 2), "caves");
  EXPECT_THAT(words_of_changes(edit), HasSubstr("floor 2: the goal at 13,12 became down stairs"));
  EXPECT_THAT(faults_of_adventure(edit.adventure), IsEmpty());
  EXPECT_EQ(move_floor(edit.adventure, 1, 2).adventure, three_floor_adventure());
}

TEST(Floors, WhatLostItsFloorIsNamed) {
  const FloorsEdit edit = or_throw(remove_floor(three_floor_adventure(), 2));
  EXPECT_FALSE(has_links(level_on(edit.adventure, 0)));
  EXPECT_THAT(words_of_changes(edit), HasSubstr("the link of the pit at 12,10"));
  EXPECT_THAT(words_of_changes(edit), HasSubstr("'bell' among the events named the floor that is gone"));
  EXPECT_THAT(faults_of_adventure(edit.adventure), IsEmpty());
  EXPECT_THAT(faults_of_adventure(or_throw(remove_floor(three_floor_adventure(), 0)).adventure), IsEmpty());
  EXPECT_FALSE(remove_floor(new_adventure("One", {blank_level()}), 0));
}

TEST(Floors, ALandingIsGivenUpWhenItsFloorIsReplaced) {
  const FloorsEdit edit = replace_floor(three_floor_adventure(), 2, generated_floor("caves"));
  EXPECT_EQ(level_on(edit.adventure, 0).features.find<Trap>(pit_cell)->link, FloorLink{3});
}

class AdventureDocument : public testing::Test {
 protected:
  std::unique_ptr<Workspace> new_window() const {
    return std::make_unique<Workspace>(
        WorkbenchPaths{resource_root(), home.path() / "mods", home.path() / "levels"}, game::Content{});
  }
  void save_new_adventure() {
    workbench.open(with_media_file(three_floor_adventure(), "sound/effects/bell.ogg", "ring"), {}, "new");
    SaveDialog dialog{.name = "three"};
    ASSERT_TRUE(try_saving(*workspace, dialog)) << dialog.error;
  }
  std::string text_in(const std::string& name) const { return read_file(folder / name).value_or(""); }
  void add_comment_to(const std::string& name) const {
    or_throw(write_file(folder / name, "// Mine.\n" + text_in(name)));
  }

  ScratchFolder home;
  std::filesystem::path folder = home.path() / "campaigns" / "three";
  std::unique_ptr<Workspace> workspace = new_window();
  Workbench& workbench = workspace->workbench;
};

TEST_F(AdventureDocument, UndoGoesToWhereTheEditWasAndFloorsAreShared) {
  workbench.open(three_floor_adventure(), {}, "new");
  const Adventure before = *workbench.adventure();
  workbench.show_floor(1);
  add_a_chest(workbench);
  EXPECT_EQ(workbench.adventure()->floors[0].design, before.floors[0].design);
  workbench.show_page(Page::story);
  workbench.note_entry("events", "bell");
  workbench.edit(with_document(*workbench.adventure(), "story/main.json", {}), "story");
  EXPECT_THAT(workbench.assets().content.story->events, IsEmpty());
  go_to_floor(*workspace, 2);

  undo(*workspace);
  EXPECT_EQ(take_wanted_entry(*workspace, Page::story).value().id, "bell");
  EXPECT_EQ(workbench.assets().content.story->events.size(), 2U);
  undo(*workspace);
  EXPECT_EQ(workbench.page(), Page::floors);
  EXPECT_EQ(workbench.floor_index(), 1U);
  EXPECT_FALSE(workbench.has_unsaved_level());
  workbench.show_floor(0);
  redo(*workspace);
  EXPECT_EQ(workbench.floor_index(), 1U);
  EXPECT_TRUE(workbench.level().features.locate<Chest>());
}

TEST_F(AdventureDocument, ASeedBecomesAFloorOnlyWhenTaken) {
  workbench.open(three_floor_adventure(), {}, "new");
  workbench.generate({.seed = "7", .depth = 2, .theme = "forge"});
  add_a_chest(workbench);
  EXPECT_EQ(*workbench.adventure(), three_floor_adventure());
  const Maze maze = workbench.level().maze;
  insert_shown_level(*workspace);
  EXPECT_EQ(workbench.floor_index(), 1U);
  EXPECT_EQ(level_on(*workbench.adventure(), 1).maze, maze);
  EXPECT_EQ(workbench.level().theme, "forge");
  EXPECT_EQ(entry_theme(*workbench.adventure(), 2), "caves");
  EXPECT_THAT(faults_of_adventure(*workbench.adventure()), IsEmpty());
}

TEST_F(AdventureDocument, SavingWritesOnlyWhatChangedAndDestroysNothing) {
  save_new_adventure();
  add_comment_to("floor_1.json");
  add_comment_to("floor_2.json");
  or_throw(write_file(folder / "notes.txt", "mine"));
  open_path(*workspace, folder);
  const std::string first = text_in("floor_1.json");
  const std::string second = text_in("floor_2.json");
  const std::string third = text_in("floor_3.json");

  workbench.show_floor(1);
  add_a_chest(workbench);
  save(*workspace);
  EXPECT_EQ(text_in("floor_1.json"), first);
  EXPECT_EQ(text_in("floor_2.json.bak"), second);

  delete_floor(*workspace, 2);
  save(*workspace);
  EXPECT_FALSE(std::filesystem::exists(folder / "floor_3.json"));
  EXPECT_EQ(text_in("floor_3.json.bak"), third);
  EXPECT_EQ(text_in("notes.txt"), "mine");
  Warnings warnings;
  EXPECT_EQ(or_throw(game::load_campaign_file(players_world(), folder, warnings))->depths.size(), 2U);
  EXPECT_THAT(recent_files(workbench.paths().recent_list()), ElementsAre(absolute_path(folder)));
}

TEST_F(AdventureDocument, AFileThatAnotherProgramChangedIsReloadedOrAskedAbout) {
  save_new_adventure();
  or_throw(write_file(folder / "sound/effects/horn.ogg", "toot"));
  workbench.follow_files();
  EXPECT_EQ(workbench.adventure()->media.size(), 2U);
  EXPECT_FALSE(workbench.has_unsaved_level());

  add_a_chest(workbench);
  add_comment_to("floor_1.json");
  const std::string theirs = text_in("floor_1.json");
  save(*workspace);
  auto& dialog = std::get<SaveDialog>(workspace->dialog);
  EXPECT_THAT(dialog.error, HasSubstr("Another program has changed floor_1.json"));
  EXPECT_EQ(text_in("floor_1.json"), theirs);
  EXPECT_TRUE(try_saving(*workspace, dialog));
  EXPECT_EQ(text_in("floor_1.json.bak"), theirs);
}

TEST_F(AdventureDocument, AVersion1CampaignOpensAsACopyWithTheSameFloors) {
  const std::filesystem::path shipped = resource_root() / "levels" / "campaigns" / "sunken_bell";
  open_path(*workspace, shipped);
  EXPECT_FALSE(workbench.home());
  SaveDialog dialog{.name = utf8_of(shipped)};
  EXPECT_FALSE(try_saving(*workspace, dialog));
  dialog.name = "three";
  ASSERT_TRUE(try_saving(*workspace, dialog)) << dialog.error;

  const auto third_floor = [](const std::filesystem::path& place) {
    Warnings warnings;
    const auto plan = or_throw(game::load_campaign_file(players_world(), place, warnings));
    return or_throw(game::planned_world(players_world(), plan).make_level("1", 3, ""));
  };
  const Level played = third_floor(shipped);
  EXPECT_TRUE(third_floor(folder) == played);
  workbench.show_floor(2);
  workbench.settle();
  EXPECT_TRUE(workbench.level() == played);
}

TEST_F(AdventureDocument, AnInvalidAdventureCanBeSavedAndOpened) {
  save_new_adventure();
  const Adventure& adventure = *workbench.adventure();
  workbench.edit(with_entry(adventure, 0, adventure.floors[0].entry.with("theme", "no_such")), "theme");
  save(*workspace);
  const auto other = new_window();
  open_path(*other, folder);
  EXPECT_THAT(other->workbench.errors(), ElementsAre(HasSubstr("no_such")));
  EXPECT_EQ(other->workbench.adventure()->floors, workbench.adventure()->floors);
}

TEST_F(AdventureDocument, RecoveryHoldsItAllAndWritesOnlyWhatChanged) {
  save_new_adventure();
  workspace.reset();
  auto killed = new_window();
  open_path(*killed, folder);
  add_a_chest(killed->workbench);
  keep_recovery_file(*killed);
  const auto parts = [&] { return files_in(home.path() / "recovery" / "1.parts", ".part"); };
  const std::vector<std::filesystem::path> before = parts();
  killed->workbench.show_floor(2);
  add_a_chest(killed->workbench);
  keep_recovery_file(*killed);
  EXPECT_EQ(parts().size(), before.size());
  EXPECT_EQ(
      std::ranges::count_if(parts(), [&](const auto& part) { return std::ranges::count(before, part) == 0; }),
      1);
  const Adventure lost = *killed->workbench.adventure();
  killed.reset();

  auto next = new_window();
  restore_offered_work(*next);
  const Adventure& restored = *next->workbench.adventure();
  EXPECT_EQ(or_throw(adventure_files(restored)), or_throw(adventure_files(lost)));
  EXPECT_EQ(*restored.media.at("sound/effects/bell.ogg"), "ring");
  EXPECT_EQ(next->workbench.floor_index(), 2U);
  save(*next);
  keep_recovery_file(*next);
  EXPECT_FALSE(next->workbench.has_unsaved_level());
  EXPECT_THAT(files_in(folder, ".bak"), IsEmpty());
  next.reset();
  EXPECT_THAT(parts(), IsEmpty());
  EXPECT_FALSE(std::filesystem::exists(home.path() / "recovery" / "2.parts"));
}

TEST(AdventureJob, OneIsMadePackedAndFoundAgainFromItsGame) {
  WorkbenchDriver driver;
  driver.tap("F3");
  ask_for_new_adventure(driver.workspace());
  driver.type("The Well");
  driver.tap("Return");
  ASSERT_NE(driver.workbench().adventure(), nullptr);
  driver.drop(resource_root() / "levels" / "campaigns" / "sunken_bell" / "belfry.json");
  driver.tap("Return");
  EXPECT_EQ(driver.workbench().floor_index(), 1U);

  driver.tap("Ctrl+K");
  driver.tap("Return");
  while (!std::get<PackDialog>(driver.workspace().dialog).is_done) driver.wait(0.03);
  const PackDialog packed = std::get<PackDialog>(driver.workspace().dialog);
  EXPECT_THAT(packed.faults, IsEmpty());
  for (const char* key : {"Return", "Ctrl+N"}) driver.tap(key);
  EXPECT_EQ(driver.workbench().adventure(), nullptr);
  driver.drop(packed.file);
  EXPECT_EQ(driver.workbench().adventure()->floors.size(), 2U);

  for (const char* key : {"Ctrl+N", "F3"}) driver.tap(key);
  const std::filesystem::path folder = driver.folder().path() / "campaigns" / "The Well";
  or_throw(scenes::launch(driver.context(), {.depth = 2, .campaign_file = utf8_of(folder)}));
  driver.wait(0.03);
  driver.tap("F3");
  EXPECT_EQ(driver.workbench().home(), absolute_path(folder));
  EXPECT_EQ(driver.workbench().floor_index(), 1U);
}

}  // namespace
}  // namespace delvewick::designer
