#include "engine/platform/fonts.h"

#include <SDL.h>
#include <gmock/gmock.h>

#include "engine/core/files.h"

namespace delvewick::platform {
namespace {

TEST(Fonts, EachLetterOfAMixedLineComesFromAFaceThatHasIt) {
  const std::filesystem::path droid = "/usr/share/fonts/truetype/droid";
  if (!exists(droid)) GTEST_SKIP() << "needs fonts-droid-fallback";
  // Wine has no face with kanji among its own, so there this one plays a font that the player added.
  const bool on_windows = std::string_view{SDL_GetPlatform()} == "Windows";
  Fonts fonts = or_throw(Fonts::open(nullptr, resource_root() / "fonts", on_windows ? droid : ""));
  constexpr int size = 40;
  const auto width = [&](const std::string& text) { return fonts.width_of(text, size, Weight::regular); };
  // A kanji is as wide as it is tall, and the box for a missing letter is not.
  EXPECT_EQ(width("迷宮"), 2 * size);
  EXPECT_EQ(width("Ada 迷宮"), width("Ada ") + 2 * size);
}

}  // namespace
}  // namespace delvewick::platform
