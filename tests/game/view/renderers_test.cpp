#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "engine/raycaster/ray.h"
#include "engine/raycaster/reference.h"
#include "engine/raycaster/strip.h"
#include "game/view/snapshot.h"
#include "tests/game/view/view_fixture.h"

namespace delvewick::view {
namespace {

// The tolerance that docs/raycaster.md states.
constexpr double most_mean_difference = 2.0;
constexpr double most_striking_share = 0.005;

constexpr float eighth_turn = std::numbers::pi_v<float> / 4;

struct Showroom : ViewFixture {
  Showroom() : ViewFixture{showroom()} { figures = monster_sprites_of(level); }

  Image reference(int width, int height) {
    Image drawn{width, height};
    raycaster::draw_reference(scene(), drawn);
    return drawn;
  }
};

// On each cell, facing each way and between them; and stepping forwards, backwards and sideways to
// each neighbour, even through a wall, as a one-way wall allows.
std::vector<Pose> every_pose_in(const Maze& maze) {
  std::vector<Pose> poses;
  for (const Cell cell : maze.floor_cells()) {
    for (const Direction facing : directions) {
      const Pose pose = pose_at(cell, facing);
      poses.push_back(pose);
      poses.push_back({pose.x, pose.y, pose.angle + eighth_turn});
      for (const float part : {0.25F, 0.5F, 0.75F}) {
        if (maze.is_floor(cell + Direction::east)) poses.push_back({pose.x + part, pose.y, pose.angle});
        if (maze.is_floor(cell + Direction::south)) poses.push_back({pose.x, pose.y + part, pose.angle});
      }
    }
  }
  return poses;
}

bool covers_each_row_once(const raycaster::Column& column, int height) {
  std::vector<int> times(height);
  const auto count = [&](const auto& span) {
    for (int row = span.top; row < span.bottom; ++row) ++times.at(row);
  };
  std::ranges::for_each(column.flats, count);
  std::ranges::for_each(column.walls, count);
  count(column.out_of_sight);
  return std::ranges::count(times, 1) == height;
}

TEST(Renderers, WriteEveryPixelAndNeverSeeOutOfTheLevelFromAnyPose) {
  // An odd width puts the middle ray exactly on an axis or a diagonal.
  constexpr int width = 33;
  constexpr int height = 19;
  Showroom fixture;
  raycaster::FrameSetup setup;
  raycaster::RayBundle bundle;
  raycaster::Column column;
  for (const Pose pose : every_pose_in(fixture.level.maze)) {
    SCOPED_TRACE(fmt::format("at {},{} turned {}", pose.x, pose.y, pose.angle));
    fixture.party = pose;
    const Image tuned = fixture.frame(width, height);
    setup.aim(fixture.builder.scene(), width, height);
    bundle.aim(setup, {0, width});
    for (int x = 0; x < width; ++x) {
      raycaster::cast_column(bundle, x, column);
      ASSERT_TRUE(covers_each_row_once(column, height)) << "column " << x;
      ASSERT_LT(column.depth, 6) << "column " << x;
      ASSERT_GT(column.depth, 0.01F) << "column " << x;
    }
    // Frames start out clear.
    const auto is_opaque = [](Pixel pixel) { return pixel >> 24 == 255; };
    ASSERT_TRUE(std::ranges::all_of(tuned.pixels, is_opaque));
  }
}

TEST(Renderers, NothingBehindThePartyHidesTheView) {
  Showroom fixture;
  raycaster::FrameSetup setup;
  raycaster::RayBundle bundle;
  raycaster::Column column;
  for (const Cell cell : fixture.level.maze.floor_cells()) {
    for (int turn = 0; turn < 24; ++turn) {
      fixture.party = pose_at(cell, Direction::north);
      fixture.party.angle = static_cast<float>(turn) * eighth_turn / 3;
      setup.aim(fixture.scene(), 16, 9);
      bundle.aim(setup, {0, 16});
      for (int x = 6; x < 10; ++x) {
        raycaster::cast_column(bundle, x, column);
        ASSERT_GT(column.depth, raycaster::eye_set_back) << cell.x << ',' << cell.y << " turn " << turn;
      }
    }
  }
}

TEST(Renderers, AgreeOnEveryInstructionSet) {
  Showroom fixture;
  fixture.swings = {{{{1, 1}, Direction::south}, 0.5F}};
  for (const Pose pose :
       {Pose{0.5F, 1.5F, 1.57F}, Pose{1.5F, 1.5F, 3.3F}, Pose{1.5F, 0.5F, 1.2F}, Pose{0.5F, 1.9F, 0}}) {
    fixture.party = pose;
    const Image plain = fixture.reference(642, 361);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      hwy::SetSupportedTargetsForTest(target);
      const Difference difference{fixture.frame(642, 361), plain};
      hwy::SetSupportedTargetsForTest(0);
      EXPECT_LT(difference.mean, most_mean_difference) << hwy::TargetName(target);
      EXPECT_LT(difference.striking, most_striking_share) << hwy::TargetName(target);
    }
  }
}

TEST(Renderers, AgreeAtTheBrightestSetting) {
  Showroom fixture;
  fixture.options.brightness = 100;
  EXPECT_LT(Difference(fixture.frame(642, 361), fixture.reference(642, 361)).striking,
            4 * most_striking_share);
}

TEST(Renderers, AgreeOnFramesOfAnyShape) {
  Showroom fixture;
  for (const auto& [width, height] : {std::pair{7, 300}, {300, 7}, {65, 64}, {3, 4400}}) {
    for (const float horizon : {0.0F, 0.5F, 1.0F}) {
      fixture.options.horizon = horizon;
      EXPECT_LT(Difference(fixture.frame(width, height), fixture.reference(width, height)).mean, 6)
          << width << 'x' << height;
    }
  }
  EXPECT_GT(brightness_of(fixture.frame(1, 1)), 0);
  EXPECT_THAT(fixture.frame(0, 0).pixels, testing::IsEmpty());
}

TEST(Renderers, WhereTheStripsDivideChangesNothing) {
  Showroom fixture;
  // Rows that are whole cache lines are written with streaming stores.
  const Image whole = fixture.frame(320, 361);
  EXPECT_LT(Difference(whole, fixture.reference(320, 361)).mean, most_mean_difference);

  raycaster::FrameSetup setup;
  setup.aim(fixture.scene(), whole.width, whole.height);
  raycaster::Strip strip;
  strip.fit(whole.height);
  for (const int step : {4, 20, 48}) {
    Image pieced{whole.width, whole.height};
    for (int first = 0; first < whole.width; first += step)
      raycaster::paint_strip(setup, {first, std::min(first + step, whole.width)}, strip, pieced);
    EXPECT_TRUE(pieced == whole) << step;
  }
}

TEST(Renderers, ThreadsChangeNothing) {
  Showroom fixture;
  Image shared{642, 361};
  raycaster::Renderer{4}.draw(fixture.scene(), shared);
  EXPECT_TRUE(shared == fixture.frame(642, 361));
}

}  // namespace
}  // namespace delvewick::view
