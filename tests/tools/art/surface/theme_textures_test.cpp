#include <gtest/gtest.h>

#include "engine/platform/image_file.h"
#include "tests/support/test_files.h"

// Checks that the baked textures have the properties that the renderer relies on.
namespace delvewick::art::surface {
namespace {

class BakedThemeTextures : public testing::TestWithParam<const char*> {
 protected:
  static Image picture(std::string_view name) {
    return or_throw(
        platform::load_image(source_root() / fmt::format("assets/art/themes/{}/{}.png", GetParam(), name)));
  }
};

/// The mean step in green from the right edge of one picture to the left edge of the next.
double step_across_seam(const Image& left, const Image& right) {
  double total = 0;
  for (int y = 0; y < left.height; ++y) {
    total += std::abs(unpack(left.at(left.width - 1, y)).green - unpack(right.at(0, y)).green);
  }
  return total / left.height;
}

/// How far a pixel is inside an arched opening, in walls; negative outside.
double depth_in_opening(int x, int y, double half_width, double spring) {
  const double across = (x + 0.5) / 512 - 0.5;
  const double above = 1 - (y + 0.5) / 512 - spring;
  return half_width - std::hypot(across, std::max(above, 0.0));
}

/// Counts the pixels whose alpha is wrong: it must be `inside` within the opening, and the opposite beyond
/// `margin` outside it.
int misfits(const Image& image, double half_width, double spring, int inside, double margin) {
  int count = 0;
  for (int y = 0; y < 512; y += 2) {
    for (int x = 0; x < 512; x += 2) {
      const double depth = depth_in_opening(x, y, half_width, spring);
      const int alpha = unpack(image.at(x, y)).alpha;
      if ((depth > 0.003 && alpha != inside) || (depth < -margin && alpha != 255 - inside)) ++count;
    }
  }
  return count;
}

TEST_P(BakedThemeTextures, AnyPlainWallJoinsAnyOther) {
  const std::array walls{picture("wall_1"), picture("wall_2"), picture("wall_3"), picture("wall_4")};
  for (const Image& left : walls) {
    for (const Image& right : walls) EXPECT_LT(step_across_seam(left, right), 6);
  }
}

TEST_P(BakedThemeTextures, FramesAreCutToTheirOpeningsAndShutDoorsFillThem) {
  EXPECT_EQ(misfits(picture("doorway"), 0.28, 0.58, 0, 0.003), 0);
  EXPECT_EQ(misfits(picture("archway"), 0.34, 0.54, 0, 0.003), 0);
  EXPECT_EQ(misfits(picture("door_closed"), 0.28, 0.58, 255, 0.02), 0);
  EXPECT_EQ(misfits(picture("door_locked"), 0.28, 0.58, 255, 0.02), 0);
}

TEST_P(BakedThemeTextures, OpenAndBrokenDoorsAndGatesAreMostlySeenThrough) {
  for (const std::string_view name : {"door_open", "door_broken", "gate"}) {
    const Image leaf = picture(name);
    int clear = 0;
    for (int x = 128; x < 384; ++x) clear += unpack(leaf.at(x, 376)).alpha == 0 ? 1 : 0;
    EXPECT_GT(clear, 128) << name;
    EXPECT_LT(clear, 256) << name;
  }
}

INSTANTIATE_TEST_SUITE_P(EachTheme, BakedThemeTextures, testing::Values("caves", "catacombs", "forge"));

}  // namespace
}  // namespace delvewick::art::surface
