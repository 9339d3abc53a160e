#include "engine/platform/fonts.h"

#include <gmock/gmock.h>

#include "engine/core/files.h"

namespace delvewick::platform {
namespace {

TEST(Fonts, EachLetterOfAMixedLineComesFromAFaceThatHasIt) {
  if (!std::filesystem::exists("/usr/share/fonts/truetype/droid"))
    GTEST_SKIP() << "needs fonts-droid-fallback";
  Fonts fonts = or_throw(Fonts::open(nullptr, resource_root() / "fonts"));
  constexpr int size = 40;
  const auto width = [&](const std::string& text) { return fonts.width_of(text, size, Weight::regular); };
  // A kanji is as wide as it is tall, and the box for a missing letter is not.
  EXPECT_EQ(width("迷宮"), 2 * size);
  EXPECT_EQ(width("Ada 迷宮"), width("Ada ") + 2 * size);
}

}  // namespace
}  // namespace delvewick::platform
