#include <gmock/gmock.h>
#include <functional>

#include "game/scenes/context/adaptive_scale.h"
#include "game/scenes/settings/settings.h"
#include "tests/support/test_files.h"

namespace delvewick::scenes {
namespace {

// Returns how often the scale changed. `full_cost` gives a frame's seconds at 100%.
int feed_frames(AdaptiveScale& scale, int frames, const std::function<double(int frame)>& full_cost) {
  int changes = 0;
  for (int frame = 0; frame < frames; ++frame) {
    const int before = scale.percent();
    scale.record(0.0005 + full_cost(frame) * before * before / 10'000);
    changes += scale.percent() == before ? 0 : 1;
  }
  return changes;
}

TEST(AdaptiveScale, AQuickMachineKeepsTheFullScaleThroughHitches) {
  AdaptiveScale scale;
  EXPECT_EQ(feed_frames(scale, 3000, [](int frame) { return frame % 20 < 3 ? 0.3 : 0.008; }), 0);
}

TEST(AdaptiveScale, EverySlowMachineSettlesQuicklyAtAScaleThatFits) {
  for (int milliseconds = 13; milliseconds < 80; ++milliseconds) {
    SCOPED_TRACE(milliseconds);
    const double cost = milliseconds / 1000.0;
    AdaptiveScale scale;
    feed_frames(scale, 60, [&](int) { return cost; });
    const double seconds = cost * scale.percent() * scale.percent() / 10'000;
    EXPECT_LT(seconds, AdaptiveScale::slowest_seconds);
    EXPECT_GT(seconds, AdaptiveScale::slowest_seconds / 2);
    // Views that cost a tenth more or less move it once at most.
    EXPECT_LE(feed_frames(scale, 6000, [&](int frame) { return cost * (frame / 200 % 2 == 0 ? 0.9 : 1.1); }),
              1);
  }
}

TEST(AdaptiveScale, ItGoesBackUpWhenThereIsRoomButNeverPastThePlayersChoice) {
  AdaptiveScale scale{75};
  feed_frames(scale, 100, [](int) { return 1.0; });
  EXPECT_EQ(scale.percent(), AdaptiveScale::least_percent);
  feed_frames(scale, 400, [](int) { return 0.004; });
  EXPECT_EQ(scale.percent(), 75);
  scale = AdaptiveScale{25};
  EXPECT_EQ(feed_frames(scale, 100, [](int) { return 1.0; }), 0);
}

TEST(AdaptiveScale, ALoadThatComesAndGoesDoesNotMakeItHunt) {
  AdaptiveScale scale;
  const auto cost = [](int frame) { return frame / 300 % 2 == 0 ? 0.024 : 0.008; };
  // It follows the first lull, and then no other.
  feed_frames(scale, 1200, cost);
  EXPECT_EQ(feed_frames(scale, 30'000, cost), 0);
  EXPECT_LT(scale.percent(), 70);
}

TEST(AdaptiveScale, AFileThatSaysNothingOfItKeepsAScaleThatWasChosen) {
  const auto adapts = [](const std::string& fields) {
    const ScratchFolder folder;
    Warnings warnings;
    const auto file =
        folder.write("settings.json", R"({"format": "delvewick-settings", "version": 1)" + fields + "}");
    return or_throw(load_settings(file, warnings)).adaptive_scale;
  };
  EXPECT_TRUE(adapts(""));
  EXPECT_TRUE(adapts(R"(, "render_scale": 100)"));
  EXPECT_FALSE(adapts(R"(, "render_scale": 50)"));
  EXPECT_TRUE(adapts(R"(, "render_scale": 50, "adaptive_scale": true)"));
  EXPECT_FALSE(adapts(R"(, "adaptive_scale": false)"));
}

}  // namespace

}  // namespace delvewick::scenes
