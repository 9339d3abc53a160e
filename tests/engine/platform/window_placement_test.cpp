#include "engine/platform/window_placement.h"

#include <gmock/gmock.h>

namespace delvewick::platform {
namespace {

constexpr WindowFrame title_and_borders{.top = 31, .left = 8, .bottom = 8, .right = 8};

TEST(WindowPlacement, AWindowThatFitsKeepsItsSizeAndIsCentred) {
  EXPECT_EQ(place_window({1280, 720}, {0, 0, 1920, 1039}, title_and_borders),
            (DesktopArea{320, 171, 1280, 720}));
  EXPECT_EQ(place_window({1024, 600}, {0, 0, 1024, 600}, {}), (DesktopArea{0, 0, 1024, 600}));
}

TEST(WindowPlacement, FullHdAt150PercentKeepsTheTitleBarOnTheScreen) {
  // 1280 by 720 units, less the task bar.
  EXPECT_EQ(place_window({1280, 720}, {0, 0, 1280, 672}, title_and_borders), (DesktopArea{8, 31, 1264, 633}));
}

TEST(WindowPlacement, TheFrameIsInsideTheUsablePartWhateverIsAsked) {
  for (const DesktopArea usable :
       {DesktopArea{0, 28, 800, 452}, {-1093, 0, 1093, 574}, {64, 0, 3776, 2160}}) {
    for (const PixelSize wanted : {PixelSize{320, 320}, {1280, 720}, {8192, 400}, {8192, 8192}}) {
      const DesktopArea inside = place_window(wanted, usable, title_and_borders);
      EXPECT_GE(inside.x - 8, usable.x);
      EXPECT_GE(inside.y - 31, usable.y);
      EXPECT_LE(inside.x + inside.width + 8, usable.x + usable.width);
      EXPECT_LE(inside.y + inside.height + 8, usable.y + usable.height);
    }
  }
}

TEST(WindowPlacement, ADisplayThatReportsNoRoomChangesNoSize) {
  EXPECT_EQ(place_window({1280, 720}, {}, title_and_borders), (DesktopArea{0, 0, 1280, 720}));
}

}  // namespace
}  // namespace delvewick::platform
