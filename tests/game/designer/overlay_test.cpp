#include "engine/level_file/level_file.h"
#include "game/campaign/hall_of_fame.h"
#include "game/designer/editing/links.h"
#include "game/scenes/shell/flow.h"
#include "tests/game/designer/bench_fixture.h"
#include "tests/game/designer/hands.h"

namespace delvewick::designer {
namespace {

void begin_run(Hands& hands) {
  scenes::enter_game(hands.stage(), or_throw(game::Campaign::quick_start(hands.stage().world, {.seed = "9"})),
                     scenes::Origin::new_run);
  hands.wait(0.1);
}

/// Drags the down stairs to the arrival, or thereabouts.
void make_an_edit(Hands& hands) {
  hands.tap("4");
  const Level& level = hands.bench().shown();
  hands.drag(middle_of(*goal_of(level)), middle_of(arrival(level)));
  ASSERT_TRUE(hands.bench().has_unsaved_level());
}

TEST(Overlay, ADesignersWholeJob) {
  Hands hands;
  for (const char* key : {"F3", "N", "N", "N", "N", "Ctrl+F"}) hands.tap(key);
  hands.type("gates=2 and locked_doors=1 and teleporters=0");
  hands.desk().search.seeds = 150;
  hands.tap("Return");
  ASSERT_TRUE(hands.desk().search.survey);
  hands.desk().search.survey->wait();
  hands.tap("Ctrl+G");
  const Workbench& bench = hands.bench();
  ASSERT_EQ(bench.findings().metrics.gates, 2);
  const Level found = bench.level();

  hands.tap("4");
  const Cell key = found.features.locate<Key>().value();
  const std::vector<Link> links = links_of(found);
  const EdgeId door = std::get<EdgeId>(std::ranges::find(links, key, &Link::opener)->target);
  const Cell behind = way_back(found, door) == door.side ? door.cell : door.cell + door.side;
  hands.drag(middle_of(key), middle_of(behind));
  ASSERT_FALSE(bench.findings().proof.holds());
  EXPECT_EQ(bench.findings().proof.faults.front().kind, FaultKind::behind_own_lock);
  EXPECT_GT(std::ranges::count(hands.look().pixels, pack(inks::fault)), 0);
  hands.tap("Ctrl+Z");
  EXPECT_TRUE(bench.findings().proof.holds());

  hands.tap("Ctrl+S");
  hands.type("two gates");
  hands.tap("Return");
  Warnings warnings;
  EXPECT_TRUE(or_throw(load_level(hands.folder().path() / "levels" / "two gates.json", warnings)) == found);

  hands.tap("1");
  hands.click(middle_of(behind));
  hands.tap("F5");
  ASSERT_TRUE(hands.stage().session().is_trial);
  EXPECT_EQ(hands.stage().state().cell, behind);
  hands.tap("F3");
  EXPECT_TRUE(hands.desk().is_open);
  EXPECT_FALSE(hands.stage().session().campaign);

  for (const char* each : {"PageDown", "Ctrl+O"}) hands.tap(each);
  hands.type("two gates");
  hands.tap("Return");
  EXPECT_TRUE(bench.level() == found);
}

TEST(Overlay, ADroppedMapCanBeWalkedAtOnceAndRepaired) {
  Hands hands;
  hands.drop(hands.folder().write("notes.json", "[1, 2]"));
  EXPECT_FALSE(hands.desk().is_open);
  EXPECT_THAT(hands.stage().notice.text, testing::HasSubstr("known formats"));

  hands.drop(hands.folder().write("crypt.json", unfinished_map));
  ASSERT_TRUE(hands.desk().is_open);
  EXPECT_FALSE(hands.bench().findings().proof.holds());
  const Cell start = hands.bench().ghost().cell();
  hands.tap("W");
  hands.wait(0.3);
  EXPECT_EQ(hands.bench().ghost().cell(), start + Direction::east);
  hands.tap("Ctrl+R");
  EXPECT_TRUE(hands.bench().findings().proof.holds());
}

TEST(Overlay, TheNextSeedShowsInTheFrameOfItsKey) {
  Hands hands;
  hands.stage().settings.flicker = false;
  hands.tap("F3");
  const auto map_now = [&] {
    const Image screen = hands.look();
    const Rect place = hands.desk().map.place;
    const auto row = screen.pixels.begin() + static_cast<int>(place.centre().y) * screen.width;
    return std::vector<Pixel>{row + static_cast<int>(place.x), row + static_cast<int>(place.right())};
  };
  const std::vector<Pixel> before = map_now();
  hands.tap("PageDown");
  const std::vector<Pixel> at_once = map_now();
  hands.wait(0.2);
  EXPECT_TRUE(hands.bench().shown() == players_level(2, 1));
  EXPECT_NE(at_once, before);
  EXPECT_EQ(at_once, map_now());
}

TEST(Overlay, NothingTouchesThePlayersRunButItsMark) {
  Hands hands;
  begin_run(hands);
  hands.stage().log("Remember this.");
  game::State expected = hands.stage().state();
  expected.overlay_used = true;
  for (const char* key : {"F3", "W", "E", "PageDown", "F5"}) hands.tap(key);
  hands.wait(0.2);
  EXPECT_EQ(hands.stage().state().seed, "10");
  EXPECT_TRUE(hands.stage().session().shows_whole_map);
  hands.tap("V");
  EXPECT_FALSE(hands.stage().session().shows_whole_map);
  hands.tap("N");
  EXPECT_EQ(hands.stage().state().depth, 2);
  EXPECT_FALSE(hands.stage().session().shows_whole_map);

  hands.wait(0.1);
  hands.tap("F3");
  EXPECT_EQ(hands.bench().recipe().seed, "10");
  hands.tap("F3");
  EXPECT_FALSE(hands.desk().is_open);
  EXPECT_FALSE(hands.stage().session().is_trial);
  EXPECT_TRUE(hands.stage().state() == expected);
  // These are the trial's keys, not the player's.
  for (const char* key : {"N", "V"}) hands.tap(key);
  EXPECT_TRUE(hands.stage().state() == expected);

  scenes::play(hands.stage(), game::Retire{});
  Warnings warnings;
  EXPECT_EQ(or_throw(game::load_hall_of_fame(hands.stage().folder.hall_of_fame(), warnings)).at(0).mark,
            game::HallMark::designer);
}

TEST(Overlay, ShowingATrialsWholeMapChangesNothingInItsPlay) {
  Level level = DrawnLevel{"-----------", "|< . . . >|", "-----------"}.level;
  level.features.add({1, 0}, Trap{TrapType::dart});
  Hands hands;
  hands.drop(hands.folder().write("darts.json", level_json(level).page()));
  const auto after_a_step = [&](bool shows_all) {
    hands.desk().rules.field_of_view = !shows_all;
    hands.bench().ghost().stand_at({0, 0});
    hands.tap("F5");
    EXPECT_EQ(hands.stage().session().shows_whole_map, shows_all);
    EXPECT_THAT(hands.stage().state().here().knowledge.known_traps, testing::IsEmpty());
    scenes::play(hands.stage(), game::Step{Direction::east});
    game::State state = hands.stage().state();
    hands.wait(0.3);
    hands.tap("F3");
    return state;
  };
  EXPECT_TRUE(after_a_step(true) == after_a_step(false));
  EXPECT_FALSE(hands.stage().session().shows_whole_map);
}

TEST(Overlay, AsksBeforeLosingAnEdit) {
  Hands hands;
  hands.tap("F3");
  make_an_edit(hands);
  for (const char* key : {"PageDown", "Escape"}) hands.tap(key);
  EXPECT_TRUE(hands.bench().has_unsaved_level());
  EXPECT_TRUE(hands.desk().is_open);
  for (const char* key : {"PageDown", "Ctrl+D"}) hands.tap(key);
  EXPECT_TRUE(hands.bench().shown() == players_level(2, 1));
  hands.tap("Ctrl+Z");
  EXPECT_TRUE(hands.bench().has_unsaved_level());
}

TEST(Overlay, AsksBeforeTheWindowClosesEvenFromTheGame) {
  Hands hands;
  hands.tap("F3");
  make_an_edit(hands);
  const Level edited = hands.bench().shown();
  begin_run(hands);
  hands.close_window();
  hands.tap("Escape");
  ASSERT_FALSE(hands.has_quit());
  EXPECT_FALSE(hands.desk().is_open);
  EXPECT_FALSE(hands.stage().state().overlay_used);

  // Nor is an older file replaced unawares.
  const std::string older = level_json(players_level(2, 1)).page();
  const auto file = hands.folder().write("levels/seed 1 depth 1.json", older);
  hands.close_window();
  for (const char* key : {"Return", "Return"}) hands.tap(key);
  EXPECT_EQ(or_throw(read_file(file)), older);
  ASSERT_FALSE(hands.has_quit());
  hands.tap("Return");
  EXPECT_TRUE(hands.has_quit());
  Warnings warnings;
  EXPECT_TRUE(or_throw(load_level(file, warnings)) == edited);
}

TEST(Overlay, EveryPanelCanBeShownInTheSmallestWindow) {
  Hands hands{{320, 320}};
  for (const char* key :
       {"F3", ".", ",", "2", "3", "G", "M", "4", "Ctrl+E", "Escape", "Ctrl+P", "Escape", "F1", "Escape"}) {
    hands.tap(key);
    hands.look();
  }
  hands.desk().side_tab = SideTab::legend;
  Toolbox& toolbox = hands.desk().toolbox;
  for (toolbox.shelf = 0; toolbox.shelf < toolbox.shelves.size(); ++toolbox.shelf) {
    for (toolbox.swatch = 0; toolbox.swatch < toolbox.shelves[toolbox.shelf].swatches.size();
         ++toolbox.swatch)
      hands.wait(0.03);
  }
  toolbox.shelf = toolbox.swatch = 0;
  EXPECT_TRUE(hands.desk().is_open);
  EXPECT_FALSE(hands.bench().has_unsaved_level());
}

}  // namespace
}  // namespace delvewick::designer
