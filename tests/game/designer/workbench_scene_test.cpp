#include "engine/level_file/level_file.h"
#include "game/campaign/hall_of_fame.h"
#include "game/designer/editing/links.h"
#include "game/scenes/play/commands.h"
#include "game/scenes/runs/lifecycle.h"
#include "tests/game/designer/workbench_driver.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

void begin_run(WorkbenchDriver& driver) {
  game::Campaign run = or_throw(game::Campaign::quick_start(driver.context().world, {.seed = "9"}));
  run.run(game::SkipEvent{});
  scenes::enter_game(driver.context(), std::move(run), scenes::Origin::new_run);
  driver.wait(0.1);
}

/// Drags the down stairs to the arrival, or thereabouts.
void make_an_edit(WorkbenchDriver& driver) {
  driver.tap("4");
  const Level& level = driver.workbench().shown();
  driver.drag(middle_of(*goal_of(level)), middle_of(arrival(level)));
  ASSERT_TRUE(driver.workbench().has_unsaved_level());
}

TEST(WorkbenchScene, ADesignersWholeJob) {
  WorkbenchDriver driver;
  for (const char* key : {"F3", "N", "N", "N", "N", "Ctrl+F"}) driver.tap(key);
  driver.type("gates=1 and locked_doors=1 and teleporters=0");
  driver.workspace().search.seeds = 150;
  driver.tap("Return");
  ASSERT_TRUE(driver.workspace().search.sweep);
  driver.workspace().search.sweep->wait();
  driver.tap("Ctrl+G");
  const Workbench& workbench = driver.workbench();
  ASSERT_EQ(workbench.analysis().metrics.gates, 1);
  const Level found = workbench.level();

  driver.tap("4");
  const Cell key = found.features.locate<Key>().value();
  const std::vector<Link> links = links_of(found);
  const EdgeId door = std::get<EdgeId>(std::ranges::find(links, key, &Link::opener)->target);
  const Cell behind = way_back(found, door) == door.side ? door.cell : door.cell + door.side;
  driver.drag(middle_of(key), middle_of(behind));
  ASSERT_FALSE(workbench.analysis().proof.holds());
  EXPECT_EQ(workbench.analysis().proof.faults.front().kind, FaultKind::behind_own_lock);
  EXPECT_GT(std::ranges::count(driver.look().pixels, pack(map_colors::fault)), 0);
  driver.tap("Ctrl+Z");
  EXPECT_TRUE(workbench.analysis().proof.holds());

  driver.tap("Ctrl+S");
  driver.type("one lock");
  driver.tap("Return");
  Warnings warnings;
  EXPECT_TRUE(or_throw(load_level(driver.folder().path() / "levels" / "one lock.json", warnings)) == found);

  driver.tap("1");
  driver.click(middle_of(behind));
  driver.tap("F5");
  ASSERT_TRUE(driver.context().session().is_trial);
  EXPECT_EQ(driver.context().state().cell, behind);
  driver.tap("F3");
  EXPECT_TRUE(driver.workspace().is_open);
  EXPECT_FALSE(driver.context().session().campaign);

  for (const char* each : {"PageDown", "Ctrl+O"}) driver.tap(each);
  driver.type("one lock");
  driver.tap("Return");
  EXPECT_TRUE(workbench.level() == found);
}

TEST(WorkbenchScene, ADroppedMapCanBeWalkedAtOnceAndRepaired) {
  WorkbenchDriver driver;
  driver.drop(driver.folder().write("notes.json", "[1, 2]"));
  EXPECT_FALSE(driver.workspace().is_open);
  EXPECT_THAT(driver.context().notice.text, testing::HasSubstr("known formats"));

  driver.drop(driver.folder().write("crypt.json", unfinished_map));
  ASSERT_TRUE(driver.workspace().is_open);
  EXPECT_FALSE(driver.workbench().analysis().proof.holds());
  const Cell start = driver.workbench().walker().cell();
  driver.tap("W");
  driver.wait(0.3);
  EXPECT_EQ(driver.workbench().walker().cell(), start + Direction::east);
  driver.tap("Ctrl+R");
  EXPECT_TRUE(driver.workbench().analysis().proof.holds());
}

TEST(WorkbenchScene, TheNextSeedShowsInTheFrameOfItsKey) {
  WorkbenchDriver driver;
  driver.context().settings.flicker = false;
  driver.tap("F3");
  const auto map_now = [&] {
    const Image screen = driver.look();
    const Rect place = driver.workspace().map.place;
    const auto row = screen.pixels.begin() + static_cast<int>(place.centre().y) * screen.width;
    return std::vector<Pixel>{row + static_cast<int>(place.x), row + static_cast<int>(place.right())};
  };
  const std::vector<Pixel> before = map_now();
  driver.tap("PageDown");
  const std::vector<Pixel> at_once = map_now();
  driver.wait(0.2);
  EXPECT_TRUE(driver.workbench().shown() == players_level(2, 1));
  EXPECT_NE(at_once, before);
  EXPECT_EQ(at_once, map_now());
}

TEST(WorkbenchScene, NothingTouchesThePlayersRunButItsMark) {
  WorkbenchDriver driver;
  begin_run(driver);
  driver.context().log("Remember this.");
  game::State expected = driver.context().state();
  expected.workbench_used = true;
  for (const char* key : {"F3", "W", "E", "PageDown", "F5"}) driver.tap(key);
  driver.wait(0.2);
  EXPECT_EQ(driver.context().state().seed, "10");
  EXPECT_TRUE(driver.context().session().shows_whole_map);
  driver.tap("V");
  EXPECT_FALSE(driver.context().session().shows_whole_map);
  driver.tap("N");
  EXPECT_EQ(driver.context().state().depth, 2);
  EXPECT_FALSE(driver.context().session().shows_whole_map);

  driver.wait(0.1);
  driver.tap("F3");
  EXPECT_EQ(driver.workbench().params().seed, "10");
  driver.tap("F3");
  EXPECT_FALSE(driver.workspace().is_open);
  EXPECT_FALSE(driver.context().session().is_trial);
  EXPECT_TRUE(driver.context().state() == expected);
  // These keys work only in a trial.
  for (const char* key : {"N", "V"}) driver.tap(key);
  EXPECT_TRUE(driver.context().state() == expected);

  scenes::play(driver.context(), game::Retire{});
  Warnings warnings;
  EXPECT_EQ(or_throw(game::load_hall_of_fame(driver.context().folder.hall_of_fame(), warnings)).at(0).mark,
            game::HallMark::designer);
}

TEST(WorkbenchScene, ShowingATrialsWholeMapChangesNothingInItsPlay) {
  Level level = DrawnLevel{"-----------", "|< . . . >|", "-----------"}.level;
  level.features.add({1, 0}, Trap{TrapType::dart});
  WorkbenchDriver driver;
  driver.drop(driver.folder().write("darts.json", level_json(level).pretty_text()));
  const auto after_a_step = [&](bool shows_all) {
    driver.workspace().rules.field_of_view = !shows_all;
    driver.workbench().walker().stand_at({0, 0});
    driver.tap("F5");
    EXPECT_EQ(driver.context().session().shows_whole_map, shows_all);
    EXPECT_THAT(driver.context().state().here().knowledge.known_traps, testing::IsEmpty());
    scenes::play(driver.context(), game::Step{Direction::east});
    game::State state = driver.context().state();
    driver.wait(0.3);
    driver.tap("F3");
    return state;
  };
  EXPECT_TRUE(after_a_step(true) == after_a_step(false));
  EXPECT_FALSE(driver.context().session().shows_whole_map);
}

TEST(WorkbenchScene, AsksBeforeLosingAnEdit) {
  WorkbenchDriver driver;
  driver.tap("F3");
  make_an_edit(driver);
  for (const char* key : {"PageDown", "Escape"}) driver.tap(key);
  EXPECT_TRUE(driver.workbench().has_unsaved_level());
  EXPECT_TRUE(driver.workspace().is_open);
  for (const char* key : {"PageDown", "Ctrl+D"}) driver.tap(key);
  EXPECT_TRUE(driver.workbench().shown() == players_level(2, 1));
  driver.tap("Ctrl+Z");
  EXPECT_TRUE(driver.workbench().has_unsaved_level());
}

TEST(WorkbenchScene, AsksBeforeTheWindowClosesEvenFromTheGame) {
  WorkbenchDriver driver;
  driver.tap("F3");
  make_an_edit(driver);
  const Level edited = driver.workbench().shown();
  begin_run(driver);
  driver.close_window();
  driver.tap("Escape");
  ASSERT_FALSE(driver.has_quit());
  EXPECT_FALSE(driver.workspace().is_open);
  EXPECT_FALSE(driver.context().state().workbench_used);

  // An existing file is not replaced without a warning either.
  const std::string older = level_json(players_level(2, 1)).pretty_text();
  const auto file = driver.folder().write("levels/seed 1 depth 1.json", older);
  driver.close_window();
  for (const char* key : {"Return", "Return"}) driver.tap(key);
  EXPECT_EQ(or_throw(read_file(file)), older);
  ASSERT_FALSE(driver.has_quit());
  driver.tap("Return");
  EXPECT_TRUE(driver.has_quit());
  Warnings warnings;
  EXPECT_TRUE(or_throw(load_level(file, warnings)) == edited);
}

TEST(WorkbenchScene, EveryPanelCanBeShownInTheSmallestWindow) {
  WorkbenchDriver driver{{320, 320}};
  for (const char* key :
       {"F3", ".", ",", "2", "3", "G", "M", "4", "Ctrl+E", "Escape", "Ctrl+P", "Escape", "F1", "Escape"}) {
    driver.tap(key);
    driver.look();
  }
  driver.workspace().side_tab = SideTab::legend;
  Toolbox& toolbox = driver.workspace().toolbox;
  for (toolbox.brush_group = 0; toolbox.brush_group < toolbox.brush_groups.size(); ++toolbox.brush_group) {
    for (toolbox.swatch = 0; toolbox.swatch < toolbox.brush_groups[toolbox.brush_group].swatches.size();
         ++toolbox.swatch)
      driver.wait(0.03);
  }
  toolbox.brush_group = toolbox.swatch = 0;
  EXPECT_TRUE(driver.workspace().is_open);
  EXPECT_FALSE(driver.workbench().has_unsaved_level());
}

}  // namespace
}  // namespace delvewick::designer
