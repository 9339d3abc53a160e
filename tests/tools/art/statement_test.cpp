#include "tools/art/source/statement.h"

#include <gmock/gmock.h>

#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::art {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Statements, HoldWordsAndNamedArguments) {
  const auto lines = or_throw(parse_statements("# note\n\nbox lid at=1,-2,.5 \\\n color=ff8000 # x\n", "a"));
  ASSERT_EQ(lines.size(), 1U);
  EXPECT_EQ(lines[0].place, "a:3");
  EXPECT_EQ(lines[0].keyword, "box");
  EXPECT_THAT(lines[0].words, ElementsAre("lid"));
  EXPECT_THAT(lines[0].numbers("at"), ElementsAre(1, -2, 0.5));
  EXPECT_EQ(lines[0].color("color"), rgb(0xff8000));
  EXPECT_EQ(lines[0].number("blend", 4), 4);
}

TEST(Statements, FaultsNameTheFileAndLine) {
  const Statement line = or_throw(parse_statements("\nbox at=1,x color=red", "a")).front();
  EXPECT_EQ(error_of(catching([&] { line.numbers("at"); })), "a:2: 'x' in '1,x' is not a number");
  EXPECT_THAT(error_of(catching([&] { line.color("color"); })), HasSubstr("a:2: 'red' is not a colour"));
  EXPECT_EQ(error_of(catching([&] { line.number("size"); })), "a:2: 'box' needs size=");
  EXPECT_THAT(error_of(catching([&] { line.allow_only({"at"}); })), HasSubstr("no argument 'color'"));
  EXPECT_EQ(error_of(parse_statements("box at=1 at=2", "a")), "a:1: 'at' is given twice");
}

TEST(Statements, IncludesAreFoundInFoldersAbove) {
  const ScratchFolder folder;
  const auto shared = folder.write("shared/eye.model", "");
  const auto troll = folder.write("monsters/troll.model", "include shared/eye");
  EXPECT_TRUE(equivalent(included_file(or_throw(read_statements(troll)).front(), troll), shared));
}

}  // namespace
}  // namespace delvewick::art
