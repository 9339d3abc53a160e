#include "engine/core/utf8.h"

#include <gmock/gmock.h>

namespace delvewick {
namespace {

TEST(Utf8, TextIsCutOnlyBetweenCharacters) {
  std::string text = "aé迷😀";
  EXPECT_THAT(characters(text), testing::ElementsAre("a", "é", "迷", "😀"));
  EXPECT_EQ(code_points(text), U"aé迷😀");
  EXPECT_EQ(first_characters(text, 2), "aé");
  EXPECT_EQ(first_characters(text, 9), text);
  drop_last_character(text);
  EXPECT_EQ(text + encode_utf8(U'🗝'), "aé迷🗝");
}

TEST(Utf8, EachStrayByteIsAReplacementCharacter) {
  EXPECT_EQ(code_points("\xe9t\xe8\xbf"), U"\ufffdt\ufffd\ufffd");
  EXPECT_EQ(characters("\xe9t\xe8\xbf").size(), 4U);
  for (const char* broken : {"\x80", "\xc0\xaf", "\xed\xb0\x80", "\xf4\x90\x80\x80"})
    EXPECT_FALSE(is_utf8(broken));
  EXPECT_TRUE(is_utf8("\ufffd"));
}

}  // namespace
}  // namespace delvewick
