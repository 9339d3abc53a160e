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
    for (const Cell cell : scene.grid.tiles.area()) scene.grid.tiles[cell].rock = false;
    scene.grid.post = &post;
    scene.grid.lining = &stone;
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
    scene.light_map.light(scene.grid);
    setup.aim(scene, 641, 360);
    cast_column(setup, static_cast<int>(320.5F + aside / first_edge * setup.focal_length), column);
    return column;
  }

  static bool shows(const UprightSpan& span, const UprightTexture& texture) {
    return span.mip == &texture.full_size();
  }

  const Image white{1, 1, 0xffffffff};
  const UprightTexture stone{white, white};
  const UprightTexture post{white, white};
  const UprightTexture wood{white, white};
  const UprightTexture monster{white};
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

TEST_P(Rays, EndInDarknessOnOpenGround) {
  EXPECT_GE(cast().depth, longest_sight);
  EXPECT_LT(column.out_of_sight.top, column.out_of_sight.bottom);
}

TEST_P(Rays, MeetAShutDoorDeeperThanItsFrame) {
  build(0, {&stone, doorway, {.texture = &wood, .solid = true}});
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
  build(0, {&stone, doorway, {.texture = &wood, .solid = true, .turn = 0.4F}});
  EXPECT_GE(cast().depth, longest_sight);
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
    EXPECT_TRUE(shows(column.layers[layer], layer % 2 == 0 ? monster : wood));
}

TEST_P(Rays, ALintelHidesTheHeadOfASpriteBehindIt) {
  scene.sprites.push_back({.picture = &monster, .place = middle_of(ahead(1))});
  const int head = cast().layers.at(0).top;
  build(0, {&stone, {.half_width = 0.28F, .spring = 0.3F}});
  EXPECT_GT(cast().layers.at(0).top, head);
  EXPECT_EQ(column.layers[0].top, column.walls.back().bottom);
}

TEST_P(Rays, GoDownIntoAWell) {
  scene.grid.tiles[ahead(1)].floor_well = {.present = true, .steps = 1};
  ASSERT_EQ(cast().walls.size(), 2) << "the shaft and the step above it";
  for (const UprightSpan& wall : column.walls) {
    EXPECT_GE(wall.top, setup.row_at(setup.y_of(0, setup.focal_length / wall.depth)));
  }
}

INSTANTIATE_TEST_SUITE_P(Facing, Rays, testing::ValuesIn(directions),
                         [](const auto& info) { return std::string{name_of(info.param)}; });

}  // namespace
}  // namespace delvewick::raycaster
