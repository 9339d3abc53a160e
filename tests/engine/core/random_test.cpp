#include "engine/core/random.h"

#include <gmock/gmock.h>

namespace delvewick {
namespace {

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random{1234567};
  EXPECT_EQ(random.bits(), 6457827717110365317U);
  EXPECT_EQ(random.bits(), 3203168211198807973U);
}

TEST(Random, EachSeedPurposeDepthAndAttemptHasItsOwnStream) {
  const std::set<std::uint64_t> states{
      Random::stream("42", "rooms", 1, 0).state(), Random::stream("43", "rooms", 1, 0).state(),
      Random::stream("42", "doors", 1, 0).state(), Random::stream("42", "rooms", 2, 0).state(),
      Random::stream("42", "rooms", 1, 1).state(), Random::stream("42", "rooms", 0, 1).state(),
      Random::stream("42", "rooms", 1, 0).state()};
  EXPECT_EQ(states.size(), 6U);
}

TEST(Random, BetweenCoversBothEndsAndNoMore) {
  Random random;
  std::set<int> drawn;
  for (int draw = 0; draw < 200; ++draw) drawn.insert(random.between(-1, 2));
  EXPECT_THAT(drawn, testing::ElementsAre(-1, 0, 1, 2));
}

TEST(Random, WeightsSetTheOdds) {
  Random random;
  std::array<int, 3> counts{};
  for (int draw = 0; draw < 10000; ++draw) ++counts[random.weighted(std::array{30, 0, 70})];
  EXPECT_NEAR(counts[0], 3000, 150);
  EXPECT_EQ(counts[1], 0);
}

TEST(Random, ShufflingReachesEveryOrder) {
  Random random;
  std::set<std::string> orders;
  for (int draw = 0; draw < 100; ++draw) {
    std::string letters = "abc";
    random.shuffle(letters);
    orders.insert(letters);
  }
  EXPECT_THAT(orders, testing::ElementsAre("abc", "acb", "bac", "bca", "cab", "cba"));
}

}  // namespace
}  // namespace delvewick
