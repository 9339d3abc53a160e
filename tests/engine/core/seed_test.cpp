#include "engine/core/seed.h"

#include <gmock/gmock.h>

#include "engine/core/ranges.h"
#include "tests/support/results.h"

namespace delvewick {
namespace {

TEST(Seeds, SpacesAndInvisibleMarksAroundOneAreDropped) {
  for (const char* typed : {"42", " 42", "42\r\n", "\u00a042\u3000", "\ufeff42\u200b"})
    EXPECT_EQ(or_throw(parse_seed(typed)), "42");
  EXPECT_EQ(or_throw(parse_seed(" Old  Mill ")), "Old  Mill");
}

TEST(Seeds, ComposedAndDecomposedLettersAreOneSeed) {
  EXPECT_EQ(or_throw(parse_seed("man\u0303ana")), "ma\u00f1ana");
  EXPECT_EQ(or_throw(parse_seed("\u1106\u1175\u1100\u116e\u11bc")), "미궁");
  EXPECT_EQ(or_throw(parse_seeds("--seeds", " man\u0303ana"))[0], "ma\u00f1ana");
}

TEST(Seeds, NothingIsCut) {
  std::string longest;
  for (int count = 0; count < longest_seed_text; ++count) longest += "迷";
  EXPECT_EQ(or_throw(parse_seed(longest)), longest);
  EXPECT_THAT(error_of(parse_seed(longest + "x")), testing::HasSubstr("at most 1000 characters"));
}

TEST(Seeds, WhatCannotBeTypedOnOneLineIsRefused) {
  EXPECT_THAT(error_of(parse_seed("  ")), testing::HasSubstr("empty"));
  EXPECT_THAT(error_of(parse_seed("two\nlines")), testing::HasSubstr("line break"));
  EXPECT_THAT(error_of(parse_seed("caf\xe9")), testing::HasSubstr("UTF-8"));
}

}  // namespace
}  // namespace delvewick
