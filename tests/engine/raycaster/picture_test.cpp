#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "engine/raycaster/column_blend.h"
#include "engine/raycaster/ray.h"
#include "engine/raycaster/reference.h"
#include "engine/raycaster/renderer.h"
#include "tests/engine/raycaster/hall.h"

namespace delvewick::raycaster {
namespace {

// The tolerance that docs/raycaster.md states.
constexpr double most_mean_difference = 2.0;
constexpr double most_striking_share = 0.005;

void expect_alike(const Image& one, const Image& other) {
  double sum = 0;
  double striking = 0;
  for (std::size_t pixel = 0; pixel < one.pixels.size(); ++pixel) {
    const Color a = unpack(one.pixels[pixel]);
    const Color b = unpack(other.pixels[pixel]);
    const int difference =
        std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
    sum += difference;
    if (difference > 24) ++striking;
  }
  EXPECT_LT(sum / static_cast<double>(one.pixels.size()), most_mean_difference);
  EXPECT_LT(striking / static_cast<double>(one.pixels.size()), most_striking_share);
}

struct Pictures : testing::Test, Hall {
  Image tuned(int width = 642, int height = 361) {
    Image frame{width, height};
    Renderer{1}.draw(scene, frame);
    return frame;
  }
  Image reference(int width = 642, int height = 361) {
    Image frame{width, height};
    draw_reference(scene, frame);
    return frame;
  }

  Color seen_at(Vec3 place) {
    const Image frame = tuned();
    FrameSetup setup;
    setup.aim(scene, frame.width, frame.height);
    const Vec2 viewed = setup.viewed(place);
    const float scale = setup.focal_length / viewed.y;
    return unpack(frame.at(frame.width / 2 + static_cast<int>(viewed.x * scale),
                           setup.row_at(setup.y_of(place.z, scale))));
  }
};

TEST_F(Pictures, BothRenderersAgreeOnEveryInstructionSet) {
  scene.grid.tiles[{10, 10}].dark = true;
  light();
  for (const float angle : {0.0F, 0.7F}) {
    scene.camera.angle = angle;
    const Image plain = reference();
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      SCOPED_TRACE(hwy::TargetName(target));
      hwy::SetSupportedTargetsForTest(target);
      expect_alike(tuned(), plain);
      hwy::SetSupportedTargetsForTest(0);
    }
  }
}

TEST_F(Pictures, SharedColumnsMatchTheReferenceWhereverTheStripsDivide) {
  const Image whole = tuned(narrowest_shared_frame, 600);
  expect_alike(whole, reference(whole.width, whole.height));

  FrameSetup setup;
  setup.aim(scene, whole.width, whole.height);
  Strip strip;
  strip.fit(whole.height);
  Image pieced{whole.width, whole.height};
  for (int first = 0; first < whole.width; first += 24)
    paint_strip(setup, {first, std::min(first + 24, whole.width)}, strip, pieced);
  EXPECT_TRUE(pieced == whole);
}

TEST_F(Pictures, AColumnBlendedFromItsNeighboursCoversEachRowOnceAndMatchesItsRay) {
  FrameSetup setup;
  setup.aim(scene, 1920, 1080);
  RayBundle bundle;
  bundle.aim(setup, {0, setup.width});
  std::array<Column, 4> columns;
  auto& [left, right, cast, blended] = columns;
  int spared = 0;
  for (int x = 2; x < setup.width - 2; x += 4) {
    cast_column(bundle, x - 2, left);
    cast_column(bundle, x + 2, right);
    if (!blend_columns(left, right, blended)) continue;
    ++spared;
    cast_column(bundle, x, cast);
    EXPECT_NEAR(blended.depth, cast.depth, 0.02F * cast.depth) << x;
    std::vector<int> times(setup.height);
    const auto count = [&](const auto& span) {
      for (int row = span.top; row < span.bottom; ++row) ++times.at(row);
    };
    std::ranges::for_each(blended.flats, count);
    std::ranges::for_each(blended.walls, count);
    count(blended.out_of_sight);
    ASSERT_EQ(std::ranges::count(times, 1), setup.height) << x;
  }
  EXPECT_GT(spared, setup.width / 8);
}

TEST_F(Pictures, WaterMirrorsASpriteAsFarBelowItAsTheSpriteIsAbove) {
  scene.sprites[0].glow = Rgb{2};
  scene.sprites[0].height = 0.4F;
  const Color mirrored = seen_at({12.5F, 7.5F, -0.1F - 0.25F});
  EXPECT_GT(mirrored.red, 100);
  EXPECT_LT(seen_at({12.5F, 7.5F, -0.1F - 0.55F}).red, 2 * mirrored.red / 3);
  water.mirror = 0;
  EXPECT_LT(seen_at({12.5F, 7.5F, -0.1F - 0.25F}).red, 2 * mirrored.red / 3);
}

TEST_F(Pictures, LightAboveWhiteStillShowsAsBrighter) {
  scene.grid.lamps.clear();
  light();
  int last = 0;
  for (const float ambient : {0.25F, 0.5F, 1.0F, 2.0F, 4.0F}) {
    scene.atmosphere.ambient = Rgb{ambient};
    const int level = seen_at({12, 11.5F, 0}).green;
    EXPECT_GT(level, last + 8) << ambient;
    last = level;
  }
}

TEST_F(Pictures, AMonsterKeepsItsColourInAGlareThatBleachesScenery) {
  scene.atmosphere.ambient = Rgb{8};
  const Vec3 chest{scene.sprites[1].place, 0.4F};
  const Color sharp = seen_at(chest);
  scene.sprites[1].is_sharp = false;
  EXPECT_LT(sharp.green + 40, seen_at(chest).green);
  EXPECT_GT(sharp.red, 2 * sharp.green);
}

TEST_F(Pictures, WhatIsOutOfSightHasTheColourOfTheFog) {
  scene.grid.lamps.clear();
  light();
  scene.sight = 3;
  scene.atmosphere = {.ambient = Rgb{1}, .fog = {0, 0.2F, 0}};
  const Color far = seen_at({12.5F, 7.5F, 0.5F});
  EXPECT_GT(far.green, 100);
  EXPECT_LT(far.red + far.blue, 4);
}

TEST_F(Pictures, ADarkTileShowsNothingOfWhatItIsMadeOf) {
  Tile& tile = scene.grid.tiles[{12, 11}];
  const int lit = seen_at({12.5F, 11.5F, 0}).red;
  tile.dark = true;
  light();
  const Color dark = seen_at({12.5F, 11.5F, 0});
  EXPECT_LT(dark.red, lit / 3);
  const Material lava{.flat = &slabs, .tint = {9, 1, 0}, .emission = 1};
  tile.floor = &lava;
  EXPECT_EQ(seen_at({12.5F, 11.5F, 0}), dark);
}

TEST_F(Pictures, AWallStopsALampAndADoorLetsItThroughAsItOpens) {
  scene.grid.lamps = {{{12.5F, 11.5F, 0.5F}, Rgb{5}, 4}};
  const auto beyond = [&](const Side& door) {
    for (int x = area.x; x < area.x + area.width; ++x) {
      scene.grid.tiles[{x, 11}].sides[index_of(Direction::south)] = x == 12 ? door : Side{&stone};
      scene.grid.tiles[{x, 12}].sides[index_of(Direction::north)] = x == 12 ? door : Side{&stone};
    }
    light();
    return scene.light_map.lamps_at(scene.grid, {12.5F, 12.1F, 0.5F}).r;
  };
  const auto door = [&](float turn) { return Side{&stone, {0.28F, 0.58F}, {&stone, true, turn}}; };
  EXPECT_EQ(beyond({&stone}), 0);
  EXPECT_EQ(beyond(door(0)), 0);
  EXPECT_GT(beyond(door(1)), beyond(door(0.3F)));
}

}  // namespace
}  // namespace delvewick::raycaster
