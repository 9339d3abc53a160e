#include <map>

#include "tests/engine/importers/maps.h"

namespace delvewick::importers {
namespace {

TEST(Cartographer, NorthIsUpUnderEitherOrigin) {
  const Level top =
      imported(
          cartographer(
              "tl",
              R"({"y": 0, "tdata": [{"t": 31, "m": 1, "b": 5}]}, {"y": 1, "tdata": [{"t": 31}]}, {"y": -1, "tdata": [{"t": 31}]})"))
          .level;
  const Level bottom =
      imported(
          cartographer(
              "bl",
              R"({"y": 0, "tdata": [{"t": 31, "m": 1, "b": 5}]}, {"y": -1, "tdata": [{"t": 31}]}, {"y": 1, "tdata": [{"t": 31}]})"))
          .level;
  EXPECT_EQ(one_way_of(top.maze.edge({{0, 1}, Direction::south})), Direction::north);
  EXPECT_TRUE(top == bottom);
  const Level tall =
      imported(
          cartographer("bl", R"({"y": 0, "tdata": [{"t": 31}]}, {"y": 1, "tdata": [{"t": 31, "d": "1"}]})"))
          .level;
  EXPECT_TRUE(tall.features.find<Darkness>({0, 0}));
}

TEST(Cartographer, AllFloorsGoDownFromTheGroundAndKeepTheirStairsAndTeleports) {
  const CampaignImport map = or_throw(import_all(R"({"regions": [{"setup": {"origin": "tl"}, "floors": [
      {"index": -1, "tiles": {"bounds": {"x0": 1}, "rows": [
          {"y": 0, "tdata": [{"t": 31, "m": 4}, {"t": 31, "m": 1}, {"t": 31}]}]},
       "notes": [{"x": 1, "y": 0, "__data": "Teleport to 0 1 0"}]},
      {"index": 0, "tiles": {"bounds": {"x0": 0}, "rows": [
          {"y": 0, "tdata": [{"t": 31, "m": 9}, {"t": 31}, {"t": 31, "m": 2}]}]}}]}]})",
                                                 "map.json"));
  ASSERT_EQ(map.levels.size(), 2U);
  EXPECT_EQ(map.levels[0].features.find<StairsDown>({2, 0})->link, (FloorLink{2, Cell{1, 0}}));
  EXPECT_EQ(map.levels[1].features.find<StairsUp>({1, 0})->link, (FloorLink{1, Cell{2, 0}}));
  EXPECT_EQ(map.levels[1].features.find<Teleporter>({0, 0})->link, (FloorLink{1, Cell{1, 0}}));
}

TEST(Cartographer, AMapWithLavaGetsTheThemeForLava) {
  const auto theme_with = [](int terrain) {
    const std::string row =
        fmt::format(R"({{"y": 0, "tdata": [{{"t": 31}}, {{"t": 31}}, {{"t": {}}}]}})", terrain);
    return or_throw(import_map(cartographer("tl", row), "map.json", {.themes = {"crypt", "kiln"}}))
        .level.theme;
  };
  EXPECT_EQ(theme_with(31), "crypt");
  EXPECT_EQ(theme_with(34), "kiln");
}

TEST(Cartographer, UnpaintedFloorIsTheEnclosedAreaExceptRock) {
  const std::string map = cartographer("tl", R"({"y": 0, "start": 1, "tdata": [{"b": 1}, {"b": 1}, {"b": 1}]},
      {"y": 1, "tdata": [{"r": 1}, {"r": 2}, {"b": 1}, {"t": 35, "r": 1, "b": 1}]},
      {"y": 2, "tdata": [{"r": 1}, {"r": 1, "b": 1}]})");
  const Import result = imported(map);
  EXPECT_THAT(result.report, mentions("auto chose unpainted"));
  EXPECT_EQ(result.level.maze.floor_cells(), (std::vector<Cell>{{0, 0}, {1, 0}, {0, 1}}));
  EXPECT_FALSE(result.level.maze.wraps());
  EXPECT_FALSE(import_map(map, "map.json", {-1, FloorRule::painted}));
}

TEST(Cartographer, MatchingWaysThroughTheBordersWrap) {
  const Maze maze = imported(cartographer("tl", R"({"y": 0, "start": 1, "tdata": [{"b": 1}, {"b": 1}]},
      {"y": 1, "tdata": [{"r": 4}, {}, {"r": 4}]},
      {"y": 2, "start": 1, "tdata": [{"r": 1, "b": 1}, {"b": 1}]})"))
                        .level.maze;
  ASSERT_TRUE(maze.wraps());
  EXPECT_EQ(maze.floor_cells().size(), 4U);
  EXPECT_EQ(type_of(maze.edge({{0, 0}, Direction::west})), EdgeType::secret_door);
  EXPECT_EQ(type_of(maze.edge({{0, 1}, Direction::west})), EdgeType::opening);
  EXPECT_EQ(type_of(maze.edge({{0, 0}, Direction::north})), EdgeType::wall);
}

/// A map without edges. `ground` gives each letter's tile fields; '<' and '>' are stairs on a '.'.
std::string tile_plan(const std::vector<std::string>& plan, std::map<char, std::string> ground,
                      std::string_view notes = "") {
  ground['<'] = R"("m": 1, )" + ground['.'];
  ground['>'] = R"("m": 2, )" + ground['.'];
  std::string rows;
  for (std::size_t y = 0; y < plan.size(); ++y) {
    std::string tiles;
    for (const char letter : plan[y]) tiles += "{" + ground[letter] + "},";
    rows += fmt::format(R"({{"y": {}, "tdata": [{}]}},)", y, tiles);
  }
  return cartographer("tl", rows, notes);
}

/// One painted row, from x = -1, whose tiles also have these fields.
Import painted_row(const std::vector<std::string>& fields, std::string_view notes = "") {
  std::string tiles;
  for (const std::string& more : fields) tiles += R"({"t": 31, )" + more + "},";
  return imported(cartographer("tl", R"({"y": 0, "tdata": [)" + tiles + "]}", notes));
}

TEST(Cartographer, OneMazeIsTheSameHoweverItIsPainted) {
  const std::vector<std::string> plan{"######", "#<.#>#", "##.#.#", "#..~.#", "######"};
  const Maze expected = imported(tile_plan(plan, {{'.', R"("t": 31)"}, {'~', R"("t": 31)"}})).level.maze;
  ASSERT_EQ(expected.floor_cells().size(), 9U);
  const std::vector<std::array<std::string, 3>> styles{
      {R"("t": 31)", R"("t": 31)", R"("t": 35)"},
      {R"("t": 39)", R"("t": 39)", R"("t": 39, "s": "1")"},
      {R"("tcc": 0)", R"("tcm": 4)", ""},
      {R"("t": 35)", R"("t": 35)", ""},
      {R"("t": 35)", R"("t": 33)", ""},
      {R"("t": 35)", R"("t": 35)", R"("t": 35, "s": 1)"},
      {"", "", R"("t": 35)"},
      {"", R"("t": 33)", R"("t": 35)"},
      {"", "", R"("s": "1")"},
      {R"("t": 32, "s": "0")", R"("t": 38)", R"("tcc": 1, "s": "1")"}};
  for (const auto& [floor, special, rock] : styles) {
    const std::string map = tile_plan(plan, {{'.', floor}, {'~', special}, {'#', rock}});
    EXPECT_TRUE(imported(map).level.maze == expected) << floor << " in " << rock;
    EXPECT_TRUE(imported(map, {-1, FloorRule::unpainted}).level.maze == expected) << floor << " in " << rock;
  }
}

TEST(Cartographer, AMarkerInPlaceOfPaintIsFloorButAStrayOneOpensNoRock) {
  const std::map<char, std::string> ground{
      {'.', R"("t": 31)"}, {'#', R"("t": 35)"}, {'c', R"("m": 46)"}, {'x', R"("t": 35, "m": 46)"}};
  EXPECT_EQ(imported(tile_plan({"<..c..>"}, ground)).level.maze.floor_cells().size(), 7U);
  const Import stray = imported(tile_plan({"x######", "#<...>#", "#######"}, ground));
  EXPECT_EQ(stray.level.maze.floor_cells().size(), 5U);
  EXPECT_THAT(stray.report, mentions("'chest' off the floor"));
}

TEST(Cartographer, ADoorHasFloorOnBothSides) {
  // Two walled cells, and between them a passage that is open at both ends.
  const Level level = imported(cartographer("tl", R"({"y": 0, "start": 1, "tdata": [{"b": 1}, {}, {"b": 1}]},
      {"y": 1, "tdata": [{"r": 1}, {"r": 2, "b": 1}, {"r": 1}, {"r": 1}]},
      {"y": 2, "tdata": [{"r": 1}, {"r": 1, "b": 1}, {"r": 4}, {"r": 1, "b": 1}]})"))
                          .level;
  EXPECT_EQ(level.maze.floor_cells().size(), 6U);
  EXPECT_TRUE(level.maze.wraps());
  EXPECT_EQ(east_of(level, {0, 0}), EdgeType::closed_door);
  EXPECT_EQ(east_of(level, {1, 1}), EdgeType::secret_door);
}

TEST(Cartographer, AMapThatWrapsKeepsTheRockOnItsBorders) {
  const auto with_note = [](std::string_view text) {
    return imported(tile_plan({"####", "<.>.", "..#.", "####"}, {{'.', R"("t": 31)"}, {'#', R"("t": 35)"}},
                              fmt::format(R"({{"x": 0, "y": 0, "__data": "{}"}})", text)))
        .level.maze;
  };
  const Maze maze = with_note("The maze wraps.");
  EXPECT_TRUE(maze.wraps());
  EXPECT_EQ(maze.height(), 4);
  EXPECT_FALSE(with_note("A vine wraps around the old well.").wraps());
  EXPECT_FALSE(with_note("Linen wrapping lies on the floor.").wraps());
  EXPECT_FALSE(with_note("Leg wraps").wraps());
  EXPECT_TRUE(with_note("Careful: level 2 wraps east to west").wraps());
  EXPECT_TRUE(with_note("#wrap").wraps());
  EXPECT_FALSE(with_note("This floor does not wrap around.").wraps());
}

TEST(Cartographer, FloorThatStopsShortOfTheBorderDoesNotWrap) {
  const std::map<char, std::string> ground{
      {'.', R"("t": 31)"}, {'_', R"("b": 1)"}, {'-', R"("t": 31, "b": 1)"}, {'|', R"("r": 1)"}};
  const Maze maze = imported(tile_plan({" ____", "|<.>|", "|---|"}, ground)).level.maze;
  EXPECT_EQ(maze.floor_cells().size(), 6U);
  EXPECT_FALSE(maze.wraps());
}

TEST(Cartographer, MarkersKeepTheirState) {
  const std::vector<std::pair<int, FeatureKind>> markers{{12, Chest{.opened = true}},
                                                         {46, Chest{}},
                                                         {47, Chest{.trapped = true}},
                                                         {16, Fountain{}},
                                                         {51, Trap{TrapType::pit, {}}},
                                                         {98, Trader{}},
                                                         {6, Spinner{}},
                                                         {35, StairsDown{}},
                                                         {44, StairsUp{}},
                                                         {44, StairsDown{}}};
  for (const auto& [code, kind] : markers) {
    const Level level = painted_row({R"("m": 9)", "", fmt::format(R"("m": {})", code)}).level;
    EXPECT_NE(std::ranges::find(level.features, Feature{{2, 0}, kind}), level.features.end()) << code;
  }
}

TEST(Cartographer, NoCodeIsDroppedInSilence) {
  const Import plain = painted_row({R"("m": 9)", "", "", R"("m": 2)"});
  const Import walled = painted_row({R"("m": 9)", R"("r": 1)", "", R"("m": 2)"});
  for (int code = 1; code < 140; ++code) {
    const Import marked = painted_row({R"("m": 9)", fmt::format(R"("m": {})", code), "", R"("m": 2)"});
    EXPECT_TRUE(marked.level != plain.level || marked.report != plain.report) << "marker " << code;
    const Import edged = painted_row({R"("m": 9)", fmt::format(R"("r": {})", code + 1), "", R"("m": 2)"});
    EXPECT_TRUE(edged.level != walled.level || edged.report != walled.report) << "edge " << code + 1;
  }
}

TEST(Cartographer, WhatHangsOnAWallFacesItsCell) {
  const Level level = painted_row({R"("r": 23)", R"("r": 20)", R"("r": 22)", R"("r": 28)", ""},
                                  R"({"x": 3, "y": 0, "__data": "#TAG sign\n\"Keep out\""})")
                          .level;
  EXPECT_TRUE(level.features.find<Switch>({0, 0}));
  EXPECT_FALSE(level.features.find<Switch>({1, 0}));
  EXPECT_TRUE(level.features.find<Switch>({2, 0}));
  EXPECT_EQ(level.props, (std::vector<Prop>{{{3, 0}, "sconce", Direction::west}}));
  ASSERT_TRUE(level.features.find<Inscription>({4, 0}));
  EXPECT_EQ(*level.features.find<Inscription>({4, 0}),
            (Inscription{.side = Direction::west, .text = "Keep out"}));
}

TEST(Cartographer, ASecretWallIsAWayThroughUnlessAMazeIsBuiltOfThem) {
  EXPECT_EQ(east_of(painted_row({R"("r": 13)", ""}).level, {0, 0}), EdgeType::secret_door);
  const Import maze = imported(tile_plan({"ssss", "ssss", "ssss"}, {{'s', R"("t": 31, "r": 13)"}}));
  EXPECT_EQ(east_of(maze.level, {0, 0}), EdgeType::wall);
  EXPECT_THAT(maze.report, mentions("invisible walls"));
}

TEST(Cartographer, AStartNoteComesBeforeAnEntranceAndThatBeforeStairs) {
  const std::vector<std::string> row{R"("m": 44)", R"("m": 1)", R"("m": 9)", ""};
  const auto start_with = [&](std::string_view text) {
    return arrival(painted_row(row, fmt::format(R"({{"x": 2, "y": 0, "__data": "{}"}})", text)).level).x;
  };
  EXPECT_EQ(start_with("#TAG a\\n#START N"), 3);
  EXPECT_EQ(start_with("Start here, safe"), 3);
  EXPECT_EQ(start_with("Start: the ogres attack"), 2);
  EXPECT_EQ(start_with("#STARTLE bats\\nthey start to fly"), 2);
  EXPECT_EQ(start_with("Start of the second fight"), 2);
  EXPECT_EQ(arrival(painted_row({R"("m": 44)", "", R"("m": 1)"}).level).x, 2);
  EXPECT_EQ(arrival(painted_row({"", "", R"("r": 2)"}).level).x, 2);
}

TEST(Cartographer, ATeleportToAnotherFloorDoesNotLeadToThisOne) {
  const auto is_linked = [](std::string_view text) {
    const std::string note = fmt::format(R"({{"x": 0, "y": 0, "__data": "{}"}})", text);
    return painted_row({R"("m": 9)", R"("m": 4)", ""}, note).level.features.locate<Teleporter>().has_value();
  };
  EXPECT_TRUE(is_linked("To 1,0"));
  EXPECT_TRUE(is_linked("To 1,0 on floor -1"));
  EXPECT_FALSE(is_linked("To 1,0 on floor -2"));
  EXPECT_FALSE(is_linked("Level 4: to 1,0"));
}

TEST(Cartographer, NotesLinkTeleports) {
  const Import result = painted_row(
      {R"("m": 9)", R"("m": 5)", R"("m": 4)", R"("m": 4)", R"("m": 4)", R"("m": 4)"},
      R"({"x": 0, "y": 0, "__data": "Teleport A entrance"}, {"x": 1, "y": 0, "__data": "Teleporter A exit"},
         {"x": 2, "y": 0, "__data": "TELEPORT TO -1 -1 0"}, {"x": 3, "y": 0, "__data": "Teleport to -2 0 0"})");
  const Features& features = result.level.features;
  ASSERT_TRUE(features.find<Teleporter>({1, 0}) && features.find<Teleporter>({3, 0}));
  EXPECT_EQ(features.find<Teleporter>({1, 0})->to, (Cell{2, 0}));
  EXPECT_EQ(features.find<Teleporter>({3, 0})->to, (Cell{0, 0}));
  EXPECT_THAT(result.report, mentions("not on this floor (1), at 5,0"));
  EXPECT_THAT(result.report, mentions("other floors lead (1), at 4,0"));
  EXPECT_TRUE(painted_row({R"("m": 4)", "", R"("m": 5)"}).level.features.find<Teleporter>({0, 0}));
}

}  // namespace
}  // namespace delvewick::importers
