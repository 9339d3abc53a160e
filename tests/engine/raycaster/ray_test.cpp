#include "engine/raycaster/ray.h"

#include <gtest/gtest.h>

#include <numbers>

namespace delvewick::raycaster {
namespace {

constexpr Arch doorway{0.28F, 0.58F};
constexpr Cell home{grid_reach, grid_reach};
constexpr float first_edge = eye_set_back + 0.5F;

// Open ground, with the party in the middle facing each way in turn.
class Rays : public testing::TestWithParam<Direction> {
 protected:
  Rays() {
    for (const Cell cell : scene.grid.tiles.area())
      scene.grid.tiles[cell] = {
          .floor = &stone, .ceiling = &stone, .bank = &post, .upper_wall = &post, .rock = false};
    scene.grid.reveal = &post;
    scene.camera = {middle_of(home),
                    static_cast<float>(index_of(GetParam())) * std::numbers::pi_v<float> / 2};
  }

  static Cell ahead(int cells) {
    return cell_at(middle_of(home) + vector_of(GetParam()) * static_cast<float>(cells));
  }
  void build(int cells_ahead, const Side& side) {
    scene.grid.tiles[ahead(cells_ahead)].sides[index_of(GetParam())] = side;
  }

  // The ray that crosses the first edge this far to the right of its middle.
  const Column& cast(float aside = 0) {
    scene.outline_index.build(scene.grid);
    scene.light_map.light(scene.grid, scene.outline_index);
    setup.aim(scene, 641, 360);
    bundle.aim(setup, {0, setup.width});
    cast_column(bundle, static_cast<int>(320.5F + aside / first_edge * setup.focal_length), column);
    return column;
  }

  // A square in the middle of a cell ahead.
  void add_square(int cells_ahead, float half_side, Outline outline) {
    const Vec2 middle = middle_of(ahead(cells_ahead));
    outline.side = outline.flat = &wood;
    std::vector<Vec2> points;
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}})
      points.push_back(middle + half_side * corner);
    scene.grid.add(outline, points);
  }

  int row_of(float height, float depth) const {
    return setup.row_at(setup.y_of(height, setup.focal_length / depth));
  }
  static bool shows(const UprightSpan& span, const Material& material) { return span.material == &material; }

  const Image white{1, 1, 0xffffffff};
  const UprightTexture texture{white, white};
  const UprightTexture monster{white};
  const Material stone{&texture};
  const Material post{&texture};
  const Material wood{&texture};
  RayBundle bundle;
  RenderScene scene;
  FrameSetup setup;
  Column column;
};

TEST_P(Rays, StopAtAWall) {
  build(2, {&stone});
  EXPECT_NEAR(cast().depth, first_edge + 2, 1e-3);
  ASSERT_EQ(column.walls.size(), 1);
  EXPECT_NEAR(column.walls[0].bottom - column.walls[0].top, setup.focal_length / column.depth, 1);
}

TEST_P(Rays, EndInFogOnOpenGround) {
  EXPECT_GE(cast().depth, longest_sight - 0.1F);
  EXPECT_LT(column.out_of_sight.top, column.out_of_sight.bottom);
}

TEST_P(Rays, MeetAShutDoorDeeperThanItsFrame) {
  build(0, {&stone, doorway, {.material = &wood, .solid = true}});
  EXPECT_NEAR(cast().depth, first_edge, 1e-3);
  EXPECT_TRUE(shows(column.walls.back(), wood));
  EXPECT_NEAR(cast(0.35F).depth, first_edge - arch_half_depth, 1e-3);
  EXPECT_TRUE(shows(column.walls.back(), stone));
}

TEST_P(Rays, MeetTheJambJustInsideAnArch) {
  build(0, {&stone, doorway});
  EXPECT_NEAR(cast(doorway.half_width).depth, first_edge, arch_half_depth);
  EXPECT_TRUE(shows(column.walls.back(), post));
}

TEST_P(Rays, MeetATurningDoorBeyondItsFrame) {
  build(0, {&stone, doorway, {.material = &wood, .solid = true, .turn = 0.4F}});
  EXPECT_GE(cast().depth, longest_sight - 0.1F);
  ASSERT_EQ(column.layers.size(), 1);
  EXPECT_GT(column.layers[0].depth, first_edge + 0.1F);
}

TEST_P(Rays, StackSpritesBetweenCutOutsFarthestFirst) {
  for (const int cells : {0, 1}) {
    build(cells, {&stone, doorway, {&wood}});
    scene.sprites.push_back({.picture = &monster, .place = middle_of(ahead(cells + 1))});
  }
  ASSERT_EQ(cast().layers.size(), 4);
  for (std::size_t layer = 0; layer < 4; ++layer)
    EXPECT_EQ(shows(column.layers[layer], wood), layer % 2 == 1);
}

TEST_P(Rays, ALintelHidesTheHeadOfASpriteBehindIt) {
  scene.sprites.push_back({.picture = &monster, .place = middle_of(ahead(1))});
  const int head = cast().layers.at(0).top;
  build(0, {&stone, {.half_width = 0.28F, .spring = 0.3F}});
  EXPECT_GT(cast().layers.at(0).top, head);
  EXPECT_EQ(column.layers[0].top, column.walls.back().bottom);
}

TEST_P(Rays, GoDownIntoAWell) {
  add_square(1, 0.4F, {.kind = OutlineKind::sink, .height = -1});
  ASSERT_EQ(cast().walls.size(), 1) << "only the far side shows";
  EXPECT_EQ(column.walls[0].top, row_of(0, first_edge + 0.9F));
  EXPECT_EQ(column.walls[0].bottom, row_of(0, first_edge + 0.1F));
}

TEST_P(Rays, SeeTheWallOverALowPassageOnlyFromTheHall) {
  for (const int cells : {-1, 0, 1, 2}) scene.grid.tiles[ahead(cells)].ceiling_heights = level_ceiling(2);
  ASSERT_EQ(cast().walls.size(), 1);
  EXPECT_EQ(column.walls[0].top, row_of(2, first_edge + 2));
  EXPECT_EQ(column.walls[0].bottom, row_of(1, first_edge + 2));

  for (const int cells : {-1, 0}) scene.grid.tiles[ahead(cells)].ceiling_heights = level_ceiling(1);
  EXPECT_EQ(cast().walls.at(0).top, row_of(1, first_edge)) << "the near ceiling hides its top";
}

TEST_P(Rays, ATallWallShowsItsFirstMaterialOnce) {
  const Material frieze{.upright = &texture, .above = &post};
  for (const Cell cell : scene.grid.tiles.area()) scene.grid.tiles[cell].ceiling_heights = level_ceiling(3);
  build(5, {&frieze});
  ASSERT_EQ(cast().walls.size(), 3);
  EXPECT_TRUE(shows(column.walls[0], frieze));
  EXPECT_TRUE(shows(column.walls[1], post) && shows(column.walls[2], post));
}

TEST_P(Rays, ABulgeInTheCeilingHidesWhatIsBehindIt) {
  scene.grid.tiles[ahead(1)].ceiling_heights[4] = 0.6F;
  build(3, {&stone});
  cast();
  EXPECT_NEAR(column.walls.at(0).top, row_of(0.6F, first_edge + 0.5F), 1);
}

TEST_P(Rays, ABoxHidesTheFeetOfASpriteBehindIt) {
  scene.sprites.push_back({.picture = &monster, .place = middle_of(ahead(2))});
  add_square(1, 0.3F, {.kind = OutlineKind::raise, .height = 0.3F});
  cast();
  EXPECT_EQ(column.layers.at(0).bottom, row_of(0.3F, first_edge + 0.8F));
}

TEST_P(Rays, StopAtAPillarAndPassBesideIt) {
  add_square(1, 0.2F, {.kind = OutlineKind::wall});
  EXPECT_NEAR(cast().depth, first_edge + 0.3F, 1e-3);
  EXPECT_GT(cast(0.3F).depth, 10);
}

TEST_P(Rays, LeaveOutAPillarThatTheEyeIsIn) {
  add_square(-1, 0.4F, {.kind = OutlineKind::raise, .height = 9});
  EXPECT_GT(cast().depth, 10);
}

TEST_P(Rays, PassUnderAnArchThatIsHighestInItsMiddle) {
  for (const Cell cell : scene.grid.tiles.area()) scene.grid.tiles[cell].ceiling_heights = level_ceiling(2);
  const ArchCurve curve{middle_of(ahead(2)), vector_of(right_of(GetParam())), 0.45F};
  add_square(2, 0.45F, {.kind = OutlineKind::hang, .height = 1, .arch = curve});
  const int crown = cast().walls.front().bottom;
  EXPECT_EQ(crown, row_of(1.45F, first_edge + 1.05F));
  EXPECT_GT(cast(0.2F).walls.front().bottom, crown);
}

INSTANTIATE_TEST_SUITE_P(Facing, Rays, testing::ValuesIn(directions),
                         [](const auto& info) { return std::string{name_of(info.param)}; });

}  // namespace
}  // namespace delvewick::raycaster
