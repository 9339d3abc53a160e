#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/hints.h"
#include "engine/dungeon/painted_districts.h"
#include "engine/dungeon/puzzle_solver.h"
#include "engine/level_file/level_file.h"
#include "engine/proof/proof.h"
#include "engine/puzzles/maker.h"
#include "engine/story/story.h"
#include "game/designer/adventure/adventure_edits.h"
#include "game/designer/adventure/new_adventure.h"
#include "game/designer/area/wire_names.h"
#include "game/designer/commands/area_tools.h"
#include "game/designer/editing/furnishing.h"
#include "game/designer/editing/reshaping.h"
#include "tests/game/designer/workbench_driver.h"
#include "tests/game/designer/workbench_fixture.h"
#include "tests/support/shipped_looks.h"

namespace delvewick::designer {
namespace {

using enum Direction;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Rearranged area_moved(const AnnotatedLevel& design, const Placement& placement) {
  return or_throw(with_area_moved({design}, placement));
}

Level turned_whole(const Level& level, Turning turning) {
  const Rearranged done = area_moved({level}, {level.maze.area(), {}, turning});
  EXPECT_THAT(done.losses, IsEmpty());
  return done.edited.design.level;
}

/// A lever at 1,1 and a key at 2,1, a gate and a lock between 2,1 and 4,1, and a gate of that lever at 6,1.
Level wired_corridor() {
  Level level{.maze = {10, 8}};
  for (const Cell cell : Area{0, 1, 9, 1}) level.maze.set_floor(cell);
  level.features.add({0, 1}, Entrance{});
  level.features.add({8, 1}, StairsDown{});
  level.triggers.add(
      {.cell = {1, 1}, .side = north, .actions = {{TriggerVerb::toggle, "lever"}}, .look = "lever"});
  level.features.add({2, 1}, Key{{"iron"}});
  level.maze.set_edge({{2, 1}, east}, Gate{.open_if = or_throw(Expression::parse("lever and iron", "flag"))});
  level.maze.set_edge({{3, 1}, east}, Door{Locked{{"iron"}, west}});
  level.maze.set_edge({{6, 1}, east}, Gate{{{"lever"}}});
  return level;
}

Level with_copy(const Level& level, Area area, Cell corner) {
  return or_throw(with_clip_pasted({{level}}, {{level}, area}, {.floor = 0}, corner)).edited.design.level;
}

TEST(Areas, TurnsAndMirrorsOfGeneratedLevelsComeFullCircleAndKeepTheProof) {
  for (const int depth : {2, 3, 5, 8}) {
    SCOPED_TRACE(depth);
    Level level = players_level(7, depth);
    paint_district(level, arrival(level), "nave");
    const Level mirrored = turned_whole(level, {0, true});
    EXPECT_FALSE(mirrored == level);
    EXPECT_TRUE(turned_whole(mirrored, {0, true}) == level);
    EXPECT_TRUE(prove(mirrored).holds());

    const int quarters = holds_sentinel(copy_piece(level, level.maze.area())) ? 2 : 1;
    Level turning = turned_whole(level, {quarters});
    EXPECT_TRUE(prove(turning).holds());
    EXPECT_THAT(stale_hints(turning), IsEmpty());
    Warnings warnings;
    EXPECT_TRUE(or_throw(parse_level(level_json(turning).pretty_text(), "turned", warnings)) == turning);
    for (int done = quarters; done < 4; done += quarters) turning = turned_whole(turning, {quarters});
    EXPECT_TRUE(turning == level);
  }
}

TEST(Areas, APuzzleOfEachFamilyIsSolvedInAsManyMovesWhicheverWayRoundItIs) {
  const auto moves_to_solve = [](const Puzzle& puzzle) {
    return hint_for(puzzle, start_of(puzzle)).value().moves_left;
  };
  for (const PuzzleFamily family : every<PuzzleFamily>()) {
    const PuzzleKind kind{family, PuzzleGrade::normal};
    Random random = Random::stream("1", "test");
    const Puzzle puzzle = make_puzzle(kind, {usual_puzzle_area(kind)}, random).value();
    for (const Turning turning : {Turning{1}, Turning{2}, Turning{0, true}, Turning{3, true}}) {
      if (family == PuzzleFamily::sentinel && turning.swaps_axes()) continue;
      EXPECT_EQ(moves_to_solve(Placement{puzzle.area, {3, 2}, turning}.of(puzzle)), moves_to_solve(puzzle));
    }
  }
}

TEST(Areas, ACopyGetsItsOwnFlagsAndKeys) {
  const Level level = with_copy(wired_corridor(), {0, 1, 5, 1}, {0, 4});
  EXPECT_EQ(level.triggers.at({1, 4}, north).front().actions.front().text, "lever_2");
  EXPECT_EQ(level.features.find<Key>({2, 4})->id.name, "iron_2");
  EXPECT_EQ(std::get<Gate>(level.maze.edge({{2, 4}, east})).open_if.text(), "lever_2 and iron_2");
  EXPECT_EQ(level.maze.edge({{3, 4}, east}), (Edge{Door{Locked{{"iron_2"}, west}}}));
  EXPECT_EQ(level.triggers.at({1, 1}, north).front().actions.front().text, "lever");
  EXPECT_THAT(level.features.at({0, 4}), IsEmpty());
}

TEST(Areas, ACopyOfOneEndOfAWireStaysOnThatWire) {
  EXPECT_EQ(with_copy(wired_corridor(), {1, 1, 1, 1}, {1, 4})
                .triggers.at({1, 4}, north)
                .front()
                .actions.front()
                .text,
            "lever");
  // The gate is on the border, so the cell beyond it is dug.
  EXPECT_EQ(with_copy(wired_corridor(), {6, 1, 1, 1}, {1, 4}).maze.edge({{1, 4}, east}),
            (Edge{Gate{{{"lever"}}}}));
}

TEST(Areas, UnknownFieldsAndOneWaysTurnWithTheirThings) {
  Level level = wired_corridor();
  for (const int x : {4, 5}) level.maze.set_edge({{x, 1}, east}, Door{Closed{}, east});
  const AnnotatedLevel design{level, {{"", "author", "1"}, {"/edges/2", "note", "2"}}};
  const Rearranged done = area_moved(design, {level.maze.area(), {}, {3}});
  const Maze& maze = done.edited.design.level.maze;
  EXPECT_EQ(maze.width(), 8);
  EXPECT_EQ(maze.edge({{1, 5}, north}), (Edge{Door{Closed{}, north}}));
  EXPECT_EQ(maze.built_edges()[2], (EdgeId{{1, 4}, south}));
  EXPECT_EQ(done.edited.design.unknown, design.unknown);

  const Rearranged copied =
      or_throw(with_clip_pasted({design}, {design, {4, 1, 1, 1}}, {.floor = 0}, {4, 5}));
  EXPECT_EQ(copied.edited.design.unknown.size(), 3U);
  EXPECT_EQ(copied.edited.design.unknown.back().owner, "/edges/6");
}

TEST(Areas, WhatLeadsIntoAMovedAreaFollowsItAndWhatIsCoveredIsNamed) {
  Level level = wired_corridor();
  level.features.add({7, 1}, Teleporter{.to = {5, 1}});
  Level above = blank_level();
  above.features.add({11, 11}, Trap{.type = TrapType::pit, .link = FloorLink{2, Cell{5, 1}}});
  const Adventure adventure = or_throw(adventure_of_floors("T", {{above}, {at_depth(level, 2)}}));
  const Rearranged done =
      or_throw(with_area_moved({*adventure.floors[1].design, adventure, 1}, {{5, 1, 1, 1}, {1, 1}}));
  EXPECT_EQ(done.edited.design.level.features.find<Teleporter>({7, 1})->to, (Cell{1, 1}));
  EXPECT_EQ(done.edited.adventure->floors[0].design->level.features.find<Trap>({11, 11})->link->cell,
            (Cell{1, 1}));
  EXPECT_THAT(done.losses, ElementsAre(testing::Field(&LevelChange::words, HasSubstr("lever"))));
}

TEST(Areas, ACutLeverStillWorksItsGateFromAnotherFloor) {
  Level level = wired_corridor();
  level.features.add({7, 1}, Teleporter{.to = {1, 1}});
  WorkbenchDriver driver;
  driver.tap("F3");
  Workbench& workbench = driver.workbench();
  // The second floor has a lever of the same name, which must stay its own.
  workbench.open(or_throw(adventure_of_floors("T", {{level}, {at_depth(wired_corridor(), 2)}})), {}, "new");
  for (const char* key : {"4", "B"}) driver.tap(key);
  driver.click(middle_of(Cell{1, 1}));
  for (const char* key : {"Ctrl+X", "N", "Ctrl+V", "R"}) driver.tap(key);
  driver.click(middle_of(Cell{4, 2}));

  const Level& first = workbench.adventure()->floors[0].design->level;
  const Level& second = workbench.level();
  ASSERT_EQ(second.triggers.at({4, 2}, east).size(), 1U);
  const std::string flag = second.triggers.at({4, 2}, east).front().actions.front().text;
  EXPECT_THAT(std::get<Gate>(first.maze.edge({{6, 1}, east})).switches, ElementsAre(FlagId{flag}));
  EXPECT_TRUE(workbench.assets().content.story->flags.contains(flag));
  EXPECT_NE(second.triggers.at({1, 1}, north).front().actions.front().text, flag);
  EXPECT_EQ(first.features.find<Teleporter>({7, 1})->link, (FloorLink{2, Cell{4, 2}}));
  for (const char* key : {"Ctrl+Z", "Ctrl+Z"}) driver.tap(key);
  EXPECT_EQ(workbench.level().features.find<Teleporter>({7, 1})->to, (Cell{1, 1}));
}

TEST(Areas, ASelectionDestroysNothingThatItOnlyPassesOver) {
  WorkbenchDriver driver;
  driver.drop(driver.folder().write("wired.json", level_json(wired_corridor()).pretty_text()));
  driver.tap("4");
  const Level before = driver.workbench().level();
  driver.drag(middle_of(Cell{1, 0}), middle_of(Cell{4, 2}));
  ASSERT_EQ(driver.workspace().state<AreaTools>().selection, (Area{1, 0, 4, 3}));
  driver.drag(middle_of(Cell{1, 1}), middle_of(Cell{6, 1}));
  EXPECT_FALSE(way_down(driver.workbench().level()));
  driver.drag(middle_of(Cell{6, 1}), middle_of(Cell{1, 1}));
  EXPECT_TRUE(driver.workbench().level() == before);
  for (int turns = 1; turns <= 4; ++turns) {
    driver.tap("R");
    EXPECT_EQ(driver.workbench().level() == before, turns == 4);
  }
}

TEST(Strokes, TakeTheShapeOfALineABoxOrAFill) {
  const auto drawn = [](const Level& level, const Brush& brush, StrokeShape shape, Cell from, Cell to) {
    return or_throw(painted(level, brush, std::array<Spot, 3>{{{from}, {{20, 20}}, {to}}}, shape));
  };
  Level level = drawn(blank_level(), GroundBrush{}, StrokeShape::line, {2, 7}, {9, 9});
  EXPECT_EQ(level.maze.floor_cells().size(), 24U + 10);
  EXPECT_TRUE(level.maze.is_floor({9, 7}));
  level = drawn(level, CeilingBrush{40}, StrokeShape::fill, {10, 10}, {10, 10});
  EXPECT_EQ(level.ceilings.value_or({14, 13}, 0), 40);
  EXPECT_EQ(level.ceilings.value_or({9, 9}, 0), 0);
  EXPECT_EQ(drawn(level, Edge{Wall{}}, StrokeShape::box, {11, 11}, {12, 12}).maze.built_edges().size(), 8U);
  EXPECT_THAT(drawn(level, Edge{Wall{}}, StrokeShape::fill, {10, 10}, {10, 10}).maze.built_edges(),
              ElementsAre(EdgeId{{9, 9}, south}));
}

TEST(Strokes, AFloorTakesALimitedNumberOfDistricts) {
  Level level = blank_level();
  for (int x = 9; const char* id : {"nave", "ice", "mine"})
    level = or_throw(painted(level, DistrictBrush{id}, std::array{Spot{{x++, 10}}}));
  EXPECT_THAT(error_of(painted(level, DistrictBrush{"roots"}, std::array{Spot{{14, 10}}})),
              HasSubstr("3 districts"));
  level = or_throw(painted(level, DistrictBrush{"roots"}, std::array{Spot{{9, 10}}}));
  EXPECT_THAT(level.painted_districts, ElementsAre("ice", "mine", "roots"));
  EXPECT_EQ(painted_district_at(level, {9, 10}), "roots");
}

TEST(Strokes, ThePickerTakesABrushWithItsSettingsAndTheViewFollows) {
  Level level = blank_level();
  const Light light{{9, 10}, rgb(0x20ff40), 5};
  level.lights.push_back(light);
  WorkbenchDriver driver;
  driver.drop(driver.folder().write("lit.json", level_json(level).pretty_text()));
  for (const char* key : {"4", "I"}) driver.tap(key);
  driver.click(middle_of(light.cell));
  driver.click(middle_of(Cell{9, 13}));
  EXPECT_THAT(driver.workbench().level().lights, ElementsAre(light, Light{{9, 13}, light.color, 5}));
  const PreviewWalker& walker = driver.workbench().walker();
  EXPECT_EQ(walker.cell() + walker.facing() + walker.facing() + walker.facing(), (Cell{9, 13}));

  driver.tap("/");
  driver.wait(0.1);
  driver.type("fount");
  driver.tap("Return");
  EXPECT_EQ(driver.workspace().toolbox.held().name, "fountain");
}

TEST(Strokes, EachBrushKeyNamesABrush) {
  std::size_t keyed = 0;
  for (const BrushGroup& group : all_brush_groups(shipped_looks()))
    keyed += std::ranges::count_if(group.swatches, [](const Swatch& some) { return some.key.size() == 1; });
  EXPECT_EQ(keyed, brush_keys.size());
}

TEST_F(WorkbenchTest, FurnishingLightsABareRoomOnce) {
  const LoadedAssets& assets = workbench.assets();
  const auto furnish = [&](const Level& level) {
    return furnished(assets.shipped, assets.content.looks, level, level.maze.area());
  };
  const Level level = furnish(blank_level());
  EXPECT_GE(level.lights.size(), 2U);
  EXPECT_GE(level.props.size(), 4U);
  EXPECT_TRUE(furnish(level) == level);
}

}  // namespace
}  // namespace delvewick::designer
