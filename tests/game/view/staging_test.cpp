#include <gmock/gmock.h>

#include "game/view/dungeon_view.h"
#include "game/view/viewpoints.h"
#include "tests/game/view/staging_checks.h"
#include "tests/game/view/view_fixture.h"

namespace delvewick::view {
namespace {

constexpr FigureSize man_sized{0.7F, 0.77F};

// Closets, dead ends, doorways, bridges and pillars, thrown together.
Level jumble(Random& dice) {
  Level level{.maze = Maze{9, 9, dice.chance(20)}};
  const int openness = dice.between(35, 95);
  for (const Cell cell : level.maze.area()) {
    if (dice.chance(openness) || cell == Cell{4, 4}) {
      level.maze.set_floor(cell);
    } else if (dice.chance(40)) {
      set_dressing(level, cell, dice.chance(70) ? Dressing::chasm : Dressing::pillar);
    }
  }
  const std::array<Edge, 4> edges{Wall{}, Door{Open{}}, Door{Closed{}}, Gate{}};
  for (const Cell cell : level.maze.floor_cells()) {
    if (dice.chance(10)) level.maze.set_edge({cell, Direction::east}, edges[dice.between(0, 3)]);
    if (dice.chance(10)) level.maze.set_edge({cell, Direction::south}, edges[dice.between(0, 3)]);
    if (dice.chance(5)) level.features.add(cell, Darkness{});
  }
  return level;
}

Level open_hall(int width, int height) {
  Level level{.maze = Maze{width, height}};
  for (const Cell cell : level.maze.area()) level.maze.set_floor(cell);
  return level;
}

Staging staged_in(const Level& level, const Meeting& meeting, const std::vector<CastRank>& cast,
                  float ceiling = 1) {
  return stage_fight({level, {}, {[ceiling](Vec2) { return ceiling; }}}, meeting, cast, usual_framings()[0]);
}

Cell camera_cell(const Staging& staging) { return raycaster::cell_at({staging.camera.x, staging.camera.y}); }

TEST(Staging, EveryRankStandsOnOpenFloorAndCanBeSeenWhateverThePlace) {
  Random dice = Random::stream("staging", "test", 0);
  const Progress progress;
  for (int situation = 0; situation < 200 && !HasFailure(); ++situation) {
    SCOPED_TRACE(situation);
    const Level level = jumble(dice);
    const std::vector<Cell> cells = level.maze.floor_cells();
    const Cell party = cells[dice.between(0, static_cast<int>(cells.size()) - 1)];
    const Meeting meeting{party, directions[dice.between(0, 3)]};
    const auto uneven = [](Vec2 place) { return (raycaster::cell_at(place).x & 3) == 0 ? 0.85F : 2.5F; };
    expect_sound_staging({level, progress, {uneven, {{{4, 4}, 0.2F}}}}, meeting, any_cast(dice),
                         usual_framings()[situation % 4]);
  }
}

TEST(Staging, TheCameraStaysPutWhereThereIsRoom) {
  const Staging staging =
      staged_in(open_hall(7, 9), {{3, 7}, Direction::north}, {{.size = man_sized, .count = 3}});
  EXPECT_EQ(camera_cell(staging), (Cell{3, 7}));
  EXPECT_EQ(staging.camera.angle, 0);
  EXPECT_EQ(staging.ranks[0].size(), 3);
}

TEST(Staging, FiguresHardlyOverlapInAPassageOrAHall) {
  for (const int width : {1, 2, 7}) {
    for (const int ranks : {1, 2, 3, 4}) {
      const Staging staging = staged_in(open_hall(width, 9), {{width / 2, 7}, Direction::north},
                                        std::vector<CastRank>(ranks, {.size = man_sized, .count = 5}));
      const Sightlines sight{staging.camera};
      std::vector<Silhouette> shapes;
      for (const std::vector<Mark>& marks : staging.ranks) {
        for (const Mark& mark : marks)
          shapes.push_back({sight,
                            {.place = mark.place,
                             .width = man_sized.width * mark.scale,
                             .height = man_sized.top * mark.scale}});
      }
      for (const Silhouette& one : shapes) {
        for (const Silhouette& other : shapes)
          EXPECT_TRUE(&one == &other || one.share_covered_by(other) < 0.16F) << width << " wide, " << ranks;
      }
    }
  }
}

TEST(Staging, TheCameraTurnsFromAWallAndTowardsAnAttackFromBehind) {
  const std::vector<CastRank> cast{{.size = man_sized, .count = 2}, {.size = man_sized}};
  const float east = pose_at({}, Direction::east).angle;
  EXPECT_EQ(staged_in(open_hall(9, 1), {{0, 0}, Direction::north}, cast).camera.angle, east);
  EXPECT_EQ(staged_in(open_hall(15, 1), {{7, 0}, Direction::west, Cell{8, 0}}, cast).camera.angle, east);
}

TEST(Staging, TheCameraPassesAnOpenDoorButNeverAShutOneOrDarkness) {
  Level level = open_hall(6, 5);
  for (const int y : {0, 1, 3, 4}) level.maze.set_floor({0, y}, false);
  const auto staged_with = [&](const DoorState& door) {
    level.maze.set_edge({{0, 2}, Direction::east}, Door{door});
    return camera_cell(staged_in(level, {{0, 2}, Direction::east},
                                 std::vector<CastRank>(3, {.size = man_sized, .count = 2})));
  };
  EXPECT_EQ(staged_with(Open{}), (Cell{1, 2}));
  EXPECT_EQ(staged_with(Closed{}), (Cell{0, 2}));
  EXPECT_EQ(staged_with(Secret{}), (Cell{0, 2}));
  level.features.add({1, 2}, Darkness{});
  EXPECT_EQ(staged_with(Open{}), (Cell{0, 2}));
}

TEST(Staging, ABossIsGiantBeforeTheFocalPointOfItsHall) {
  Level level = open_hall(9, 9);
  level.lights.push_back({.cell = {4, 0}, .radius = 6});
  const Staging staging = staged_in(
      level, {{3, 3}, Direction::east, Cell{4, 3}},
      {{.size = man_sized, .count = 2}, {.size = {0.9F, 1}, .is_boss = true}, {.size = man_sized}}, 3.4F);
  const Sightlines sight{staging.camera};
  const Mark& boss = staging.ranks[1].front();
  EXPECT_GT(boss.scale, 1.9F);
  EXPECT_NEAR(sight.aside_of(boss.place), 0, 0.01F);
  EXPECT_NEAR(sight.aside_of({4.5F, 0.5F}), 0, 0.01F);
  EXPECT_GT(sight.depth_of({4.5F, 0.5F}), sight.depth_of(boss.place));
  EXPECT_LT(sight.aside_of(staging.ranks[0].front().place), -0.5F);
  EXPECT_GT(sight.aside_of(staging.ranks[2].front().place), 0.5F);
}

TEST(Staging, RanksHaveALampBehindThemUnlessABossHasItsOwn) {
  const auto tableau = [](bool is_boss) {
    const std::vector<CastRank> cast{{.size = man_sized, .is_boss = is_boss}};
    return tableau_of(staged_in(open_hall(9, 9), {{3, 3}, Direction::east, Cell{4, 3}}, cast, 3.4F), cast);
  };
  const Spectacle plain = tableau(false);
  ASSERT_TRUE(plain.backdrop);
  EXPECT_GT(plain.backdrop->place.x, plain.actors.front().place.x);
  EXPECT_FALSE(tableau(true).backdrop);
}

TEST(Staging, TheProjectionSaysWhereTheViewDrawsAMonsterEvenInDarkness) {
  for (const bool is_dark : {false, true}) {
    ViewFixture view{{"-----------", "|@ . . . .|", "-----------"}};
    for (const Cell cell : view.level.maze.floor_cells()) {
      if (is_dark) view.level.features.add(cell, Darkness{});
    }
    view.options = {.flicker = false, .horizon = 0.3F, .centre = 0.65F};
    const Image without = view.frame(160, 90);
    const Spectacle spectacle{
        .actors = {{.name = "imp", .place = {1.5F, 0.7F}, .scale = Vec2{0.5F}, .flash = Rgb{1, 0, 1}}}};
    ViewInput input = view.input();
    input.spectacle = &spectacle;
    Image with{160, 90};
    ASSERT_TRUE(DungeonView{test_assets()}.draw(input, with));
    const float top = 0.5F * DungeonView{test_assets()}.size_of("imp").top;
    const ScreenProjection projection{view.party, view.options, {160, 90}};
    const auto differs_at = [&](float height) {
      const Cell pixel = raycaster::cell_at(projection.point_of({1.5F, 0.7F}, height));
      return std::abs(unpack(with.at(pixel.x, pixel.y)).red - unpack(without.at(pixel.x, pixel.y)).red) > 40;
    };
    EXPECT_TRUE(differs_at(0.6F * top));
    EXPECT_FALSE(differs_at(top + 0.1F));
  }
}

TEST(Viewpoints, ARoomIsSeenFromTheEntranceThatFacesItsFocalPoint) {
  Level level = open_hall(7, 7);
  for (const int x : {0, 1, 2, 4, 5, 6}) {
    level.maze.set_floor({x, 0}, false);
    level.maze.set_floor({x, 6}, false);
  }
  level.rooms = {{0, 1, 7, 5}};
  level.lights = {{.cell = {3, 1}, .radius = 6}};
  EXPECT_EQ(viewpoint_of(level, Vantage::room).value().cell, (Cell{3, 5}));
  EXPECT_EQ(viewpoint_of(level, Vantage::room).value().facing, Direction::north);
  level.lights.front().cell = {3, 5};
  EXPECT_EQ(viewpoint_of(level, Vantage::room).value().facing, Direction::south);
}

TEST(Viewpoints, TheNearestGroupIsTheOneFewestStepsAway) {
  Level level = DrawnLevel{"---------", "|@ . . .|", "|-----  |", "|. . . .|", "---------"}.level;
  level.monsters = {{.cell = {0, 1}, .type = "behind_the_wall"}, {.cell = {3, 0}, .type = "ahead"}};
  EXPECT_EQ(nearest_group(level, {0, 0})->type, "ahead");
  EXPECT_EQ(approach_to(level, {0, 0}, {0, 1}).cell, (Cell{1, 1}));
  EXPECT_EQ(approach_to(level, {0, 0}, {0, 1}).facing, Direction::west);
  EXPECT_FALSE(viewpoint_of(level, Vantage::boss));
}

}  // namespace

}  // namespace delvewick::view
