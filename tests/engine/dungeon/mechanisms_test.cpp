#include "engine/dungeon/mechanisms.h"

#include <gmock/gmock.h>

#include "engine/dungeon/landings.h"
#include "engine/dungeon/route.h"
#include "tests/support/drawn_level.h"
#include "tests/support/scripts.h"

namespace delvewick {
namespace {

Progress after_touch(const Level& level, const Progress& before, const Touch& touch) {
  return result_of(level, before, touch).progress.value_or(before);
}

TEST(Mechanisms, OnlyTheFirstTriggerWhoseConditionHoldsRuns) {
  Level level = DrawnLevel{"", "|< . >|", ""}.level;
  level.triggers.add(lever_at({1, 0}, TriggerVerb::set, "second", "first"));
  level.triggers.add(lever_at({1, 0}, TriggerVerb::set, "first"));
  const Touch pull = Touch::using_side({{1, 0}, Direction::north});
  const Progress once = after_touch(level, {}, pull);
  EXPECT_EQ(once, Progress{.switches = {{"first"}}});
  EXPECT_EQ(after_touch(level, once, pull).value_of({"second"}), 1);
  EXPECT_EQ(result_of(level, {}, Touch::using_side({{1, 0}, Direction::south})).trigger_run, nullptr);
}

TEST(Mechanisms, AStepTakesTheKeyAndThenRunsThePlateButAnArrivalRunsNone) {
  Level level = DrawnLevel{"", "|< k >|", ""}.level;
  level.triggers.add(plate_at({1, 0}, TriggerVerb::set, "alarm", "iron"));
  EXPECT_EQ(after_touch(level, {}, Touch::stepping_into({1, 0})), (Progress{{{"iron"}}, {{"alarm"}}}));
  EXPECT_EQ(after_touch(level, {}, Touch::arriving({1, 0})), Progress{{{"iron"}}});
}

TEST(Mechanisms, ACounterStopsAtBothEnds) {
  Level level = DrawnLevel{"", "|< . >|", ""}.level;
  level.triggers.add({{0, 0}, std::nullopt, {{TriggerVerb::add, "water", 9}}});
  level.triggers.add({{1, 0}, std::nullopt, {{TriggerVerb::add, "water", -9}}});
  Progress progress;
  std::vector<int> values;
  for (const int x : {0, 0, 1, 1}) {
    progress = after_touch(level, progress, Touch::stepping_into({x, 0}));
    values.push_back(progress.value_of({"water"}));
  }
  EXPECT_THAT(values, testing::ElementsAre(9, largest_count, largest_count - 9, 0));
  EXPECT_EQ(progress, Progress{});
}

TEST(Mechanisms, ARouteGoesRoundByTheLeverThatItNeeds) {
  Level level = DrawnLevel{"", "|. . <\">|", ""}.level;
  EXPECT_FALSE(route_to_goal(level));
  level.triggers.add(lever_at({0, 0}, TriggerVerb::toggle, "lever"));
  EXPECT_EQ(route_to_goal(level).value().size(), 5);
}

TEST(Mechanisms, NobodyLandsOnOrBeyondAPlate) {
  Level level = DrawnLevel{"", "|< . . . >|", ""}.level;
  level.triggers.add(plate_at({2, 0}, TriggerVerb::toggle, "alarm"));
  EXPECT_THAT(trap_landings(level), testing::ElementsAre(Cell{1, 0}));
}

}  // namespace
}  // namespace delvewick
