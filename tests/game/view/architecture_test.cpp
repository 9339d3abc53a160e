#include <gtest/gtest.h>

#include <functional>
#include <glm/geometric.hpp>

#include "engine/raycaster/frame_setup.h"
#include "tests/game/view/view_fixture.h"

namespace delvewick::view {
namespace {

using raycaster::Outline;
using raycaster::OutlineKind;
using raycaster::Vec2;

// A passage into a hall with every dressing, and a hidden passage along its north wall.
DrawnLevel dressed_hall() {
  DrawnLevel drawn = open_plan({"####..........#",  //
                                "##.#.......wwww",  //
                                "##.#..p....wpww",  //
                                ".@..........wdw",  //
                                "#.##..p....wpww",  //
                                "#.##.......llcc",  //
                                "#......d...llcc"});
  for (int x = 4; x <= 10; ++x) drawn.level.maze.set_edge({{x, 0}, Direction::south}, Wall{});
  for (int x = 11; x <= 13; ++x) drawn.level.maze.set_floor({x, 0}, false);
  return drawn;
}

constexpr EdgeId hidden_way{{7, 1}, Direction::north};

class Architecture : public testing::TestWithParam<std::string_view> {
 protected:
  Architecture() {
    fixture.use_look(GetParam());
    fixture.options.flicker = false;
  }

  ViewFixture fixture{dressed_hall()};
};

TEST_P(Architecture, LeavesTheMiddleOfEachCellAndEachWayClear) {
  fixture.party = pose_at({7, 3}, Direction::east);
  const raycaster::RenderScene& scene = fixture.scene();
  const auto is_in_the_way = [&](Vec2 place) {
    const Cell tile = raycaster::cell_at(place);
    const Plot& plot = fixture.builder.site()[tile];
    const Vec2 off = place - raycaster::middle_of(tile);
    return plot.ground == Terrain::floor &&
           (glm::length(off) < 0.3F || std::ranges::any_of(directions, [&](Direction way) {
              return plot.is_open(way) && fixture.builder.site()[tile + way].ground == Terrain::floor &&
                     glm::dot(off, raycaster::vector_of(way)) > 0 &&
                     std::abs(glm::dot(off, raycaster::vector_of(left_of(way)))) < 0.15F;
            }));
  };
  ASSERT_GT(scene.outline_index.segments().size(), 200U);
  for (const raycaster::Segment& segment : scene.outline_index.segments()) {
    const Outline& outline = scene.grid.outlines[segment.outline];
    const bool is_overhead =
        outline.kind == OutlineKind::hang && (outline.arch.half_width > 0 || outline.height >= 0.88F);
    if (is_overhead || (outline.kind == OutlineKind::raise && outline.height < 0.02F)) continue;
    for (float share = 0; share <= 1; share += 0.125F) {
      const Vec2 place = glm::mix(segment.from, segment.to, share);
      EXPECT_FALSE(is_in_the_way(place)) << place.x + scene.origin.x << ',' << place.y + scene.origin.y;
    }
  }
}

TEST_P(Architecture, ASecretDoorLooksExactlyLikeTheWallThatItIsIn) {
  for (const Cell cell : {Cell{7, 1}, Cell{7, 3}, Cell{5, 1}}) {
    fixture.party = pose_at(cell, cell.x == 7 ? Direction::north : Direction::east);
    fixture.level.maze.set_edge(hidden_way, Wall{});
    const Image wall = fixture.frame();
    fixture.level.maze.set_edge(hidden_way, Door{Secret{}});
    EXPECT_TRUE(fixture.frame() == wall);
  }
}

TEST_P(Architecture, FindingASecretDoorChangesOnlyTheDoor) {
  fixture.party = pose_at({7, 2}, Direction::north);
  fixture.level.maze.set_edge(hidden_way, Door{Secret{}});
  const Image secret = fixture.frame();
  fixture.level.maze.set_edge(hidden_way, Door{Closed{}});
  const Image found = fixture.frame();
  EXPECT_GT(Difference(secret, found).mean, 0.1);
  // The door's posts, and their shadows on the floor, reach less than half a cell past its ends.
  const float columns_a_cell =
      raycaster::focal_length_for(secret.width, secret.height) / (1.5F + raycaster::eye_set_back);
  for (const Cell pixel : Area{0, 0, secret.width, secret.height}) {
    if (static_cast<float>(std::abs(pixel.x - secret.width / 2)) <= columns_a_cell) continue;
    ASSERT_EQ(secret.at(pixel.x, pixel.y), found.at(pixel.x, pixel.y)) << pixel.x << ',' << pixel.y;
  }
}

TEST_P(Architecture, NothingSwimsOrPopsAsTheGridMoves) {
  for (const Direction facing : directions) {
    for (const float border : {3.0F, 8.0F, 10.0F}) {
      fixture.party = pose_at({0, 3}, facing);
      fixture.party.x = border - 0.0001F;
      const Image before = fixture.frame();
      fixture.party.x = border + 0.0001F;
      EXPECT_LT(Difference(before, fixture.frame()).mean, 0.3) << name_of(facing) << ' ' << border;
    }
  }
}

TEST_P(Architecture, NothingSwimsAtTheBorderOfALevelThatWraps) {
  fixture.level.dressing = {};
  fixture.level.maze = Maze{5, 2, true};
  for (int x = 0; x < 5; ++x) fixture.level.maze.set_floor({x, 0});
  fixture.party = pose_at({0, 0}, Direction::east);
  fixture.party.x = 4.9999F;
  const Image before = fixture.frame();
  fixture.party.x = 0.0001F;
  EXPECT_LT(Difference(before, fixture.frame()).mean, 0.3);
}

TEST_P(Architecture, TheSwingingEyeNeverSeesThroughRock) {
  const DrawnLevel rings = open_plan({".......", ".#####.", ".#@..#.", ".###.#.", ".#####.", "......."});
  fixture.level.maze = rings.level.maze;
  fixture.level.dressing = {};
  for (const Cell cell : {Cell{2, 2}, Cell{3, 2}, Cell{4, 2}}) {
    for (int turn = 0; turn < 24; ++turn) {
      fixture.party = pose_at(cell, Direction::north);
      fixture.party.angle = static_cast<float>(turn) * std::numbers::pi_v<float> / 12;
      fixture.figures.clear();
      const Image empty = fixture.frame(48, 18);
      for (const Cell outside : fixture.level.maze.floor_cells()) {
        if (!Area{1, 1, 5, 4}.contains(outside)) fixture.add_figure(outside, "ogre");
      }
      EXPECT_TRUE(fixture.frame(48, 18) == empty) << cell.x << ' ' << turn;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Look, Architecture, testing::ValuesIn(looks_of_every_kind));

TEST(BuiltArchitecture, ShowsNothingOfAHiddenPassageBehindAHall) {
  for (const std::string_view look : std::span{looks_of_every_kind}.first(2)) {
    ViewFixture fixture{dressed_hall()};
    fixture.use_look(look);
    fixture.party = pose_at({7, 4}, Direction::north);
    fixture.level.maze.set_edge(hidden_way, Door{Secret{}});
    const Image secret = fixture.frame();
    for (int x = 4; x <= 10; ++x) fixture.level.maze.set_floor({x, 0}, false);
    EXPECT_TRUE(fixture.frame() == secret);
  }
}

TEST(Liquids, WaterMirrorsAndLavaFlowsUnlessMotionIsReduced) {
  const auto lower_half = [](Image frame) {
    frame.pixels.erase(frame.pixels.begin(), frame.pixels.begin() + std::ssize(frame.pixels) * 11 / 20);
    return frame.pixels;
  };
  ViewFixture lake{open_plan({"@ww."})};
  const auto empty = lower_half(lake.frame());
  lake.add_figure({3, 0});
  EXPECT_NE(lower_half(lake.frame()), empty);

  ViewFixture furnace{open_plan({"@ll."})};
  const auto shift_at = [&](double seconds) {
    furnace.seconds = seconds;
    return furnace.scene().grid.tiles[GridWindow::middle + Direction::east].floor->shift;
  };
  EXPECT_NE(shift_at(1), shift_at(2));
  furnace.options.flicker = false;
  EXPECT_EQ(shift_at(3), shift_at(4));
}

TEST(GridBuilding, WaitsForAStepOrAChangeThatShows) {
  ViewFixture fixture{showroom()};
  fixture.scene();
  fixture.party.angle += 1;
  fixture.party.x += 0.3F;
  fixture.seconds += 1;
  fixture.swings = {{{{1, 1}, Direction::south}, 0.5F}};
  fixture.level.features.add({1, 1}, Trap{TrapType::pit});
  fixture.add_figure({1, 0});
  fixture.scene();
  EXPECT_EQ(fixture.builder.grids_built(), 1);
  fixture.party.x += 0.3F;
  fixture.scene();
  EXPECT_EQ(fixture.builder.grids_built(), 2);
}

TEST(GridBuilding, FollowsEachEditInPlace) {
  ViewFixture fixture{open_plan({"#.................#", "@.................#", "#.................#"})};
  fixture.options.flicker = false;
  const std::vector<std::function<void(Level&)>> edits{
      // This is beyond the grid, but it changes the hall's bays.
      [](Level& level) {
        for (const Cell cell : Area{17, 0, 1, 3}) level.maze.set_floor(cell, false);
      },
      [](Level& level) { level.maze.set_floor({3, 0}, false); },
      [](Level& level) { set_dressing(level, {3, 0}, Dressing::lava); },
      [](Level& level) { set_ceiling(level, {2, 1}, 10); },
      [](Level& level) { level.props.push_back({{5, 2}, "decor_1", Direction::south}); },
      [](Level& level) { level.lights.push_back({{2, 1}, rgb(0xff0000)}); },
      [](Level& level) { level.lights[0].color = rgb(0x0000ff); },
      [](Level& level) { level.features.add({2, 1}, Darkness{}); },
      [](Level& level) { ++level.depth; },
      [&](Level&) { fixture.use_look(R"({"walls": "rough"})"); }};
  Image last = fixture.frame();
  for (const auto& edit : edits) {
    SCOPED_TRACE(&edit - edits.data());
    edit(fixture.level);
    RenderSceneBuilder fresh{test_assets()};
    or_throw(fresh.build(fixture.input()));
    Image expected{last.width, last.height};
    fixture.renderer.draw(fresh.scene(), expected);
    EXPECT_FALSE(expected == last);
    last = fixture.frame();
    EXPECT_TRUE(last == expected);
  }
}

}  // namespace
}  // namespace delvewick::view
