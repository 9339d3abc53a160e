#include "engine/core/ranges.h"

#include <gmock/gmock.h>

#include "engine/core/jobs.h"
#include "tests/support/results.h"

namespace delvewick {
namespace {

TEST(Ranges, IncludeBothEnds) {
  const SeedRange seeds = or_throw(parse_seeds("--seeds", "9 .. 11"));
  EXPECT_EQ(seeds.size(), 3);
  EXPECT_EQ(seeds[2], "11");
  EXPECT_EQ(or_throw(parse_range("--depths", "4")).last, 4);
}

TEST(Ranges, OneSeedMayBeAnyText) {
  const SeedRange seeds = or_throw(parse_seeds("--seeds", "007 bond"));
  EXPECT_EQ(seeds.size(), 1);
  EXPECT_EQ(seeds[0], "007 bond");
}

TEST(Ranges, ABadOneNamesItsFlag) {
  for (const char* text : {"", "..", "1..", "a..b", "1..2..3", "5..1", "1..99999999999999999999"}) {
    EXPECT_THAT(error_of(parse_seeds("--seeds", text)), testing::StartsWith("--seeds: ")) << text;
  }
}

TEST(TwoNumbers, AreReadInTheirForm) {
  EXPECT_EQ(or_throw(parse_two_numbers("--size", "WxH", " 640 X -4")), std::pair(640, -4));
  for (const char* wrong : {"", "640", "640x", "1x2x3", "1,2", "99999999999x1"})
    EXPECT_THAT(error_of(parse_two_numbers("--size", "WxH", wrong)),
                testing::HasSubstr("--size: expected WxH"))
        << wrong;
}

TEST(Jobs, ResultsComeInOrder) {
  for (const int jobs : {1, 3}) {
    std::vector<std::int64_t> squares;
    run_jobs(
        5, jobs, [](std::int64_t index) { return index * index; },
        [&](std::int64_t square) { squares.push_back(square); });
    EXPECT_THAT(squares, testing::ElementsAre(0, 1, 4, 9, 16));
  }
}

TEST(Jobs, AFailureReachesTheCaller) {
  const auto fail = [](std::int64_t) -> int { throw Failure{"no"}; };
  EXPECT_EQ(error_of(catching([&] { run_jobs(4, 2, fail, [](int) {}); })), "no");
}

}  // namespace
}  // namespace delvewick
