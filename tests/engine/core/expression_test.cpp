#include "engine/core/expression.h"

#include <gmock/gmock.h>

#include "tests/support/results.h"

namespace delvewick {
namespace {

Expression expression_of(std::string_view text) { return or_throw(Expression::parse(text, "flag")); }

TEST(Expression, NotBindsTighterThanAndAndAndTighterThanOr) {
  const Expression parsed = expression_of("A or not b and c >= 2");
  ASSERT_THAT(std::vector(parsed.names().begin(), parsed.names().end()), testing::ElementsAre("a", "b", "c"));
  for (int bits = 0; bits < 16; ++bits) {
    const std::array values{bits & 1, bits >> 1 & 1, bits >> 2};
    EXPECT_EQ(parsed.holds([&](std::size_t at) { return values[at]; }),
              values[0] == 1 || (values[1] == 0 && values[2] >= 2))
        << bits;
  }
}

TEST(Expression, KnowsWhichNamesCanMakeItFalse) {
  const Expression parsed = expression_of("a and not (b or not c) and d < 2");
  EXPECT_FALSE(parsed.can_be_falsified_by(0));
  EXPECT_TRUE(parsed.can_be_falsified_by(1));
  EXPECT_FALSE(parsed.can_be_falsified_by(2));
  EXPECT_TRUE(parsed.can_be_falsified_by(3));
}

TEST(Expression, AKeywordIsNotAName) {
  EXPECT_EQ(error_of(Expression::parse("a and or b", "flag")), "expected a flag or a number, found 'or'");
  EXPECT_EQ(error_of(Expression::parse("(a", "flag")), "expected ')', found the end");
}

TEST(Expression, RenamesWholeNamesOnly) {
  EXPECT_EQ(or_throw(expression_of("(iron or irony)and not iron").renamed("iron", "jade")).text(),
            "(jade or irony) and not jade");
  EXPECT_THAT(error_of(expression_of("iron").renamed("iron", "old key")),
              testing::HasSubstr("cannot be written"));
}

}  // namespace
}  // namespace delvewick
