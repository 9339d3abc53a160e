#include <gmock/gmock.h>

#include <set>

#include "engine/dungeon/shape.h"
#include "engine/dungeon/shortcut.h"
#include "tests/engine/generator/pattern_audit.h"
#include "tests/engine/generator/shipped.h"
#include "tests/support/drawn_level.h"

namespace delvewick::generator {
namespace {

constexpr int runs_for_patterns = 8;

/// The ten floors of each of some runs.
const std::vector<Level>& floors_of_runs() {
  static const std::vector<Level> floors = [] {
    std::vector<Level> made;
    for (int seed = 0; seed < runs_for_patterns; ++seed) {
      for (int depth = 1; depth <= 10; ++depth)
        made.push_back(or_throw(generate(shipped().library, shipped().tables, std::to_string(seed), depth)));
    }
    return made;
  }();
  return floors;
}

bool reports(const Level& level, Pattern pattern) {
  return std::ranges::count(level.patterns, name_of(pattern)) > 0;
}

class EachPattern : public testing::TestWithParam<Pattern> {};

TEST_P(EachPattern, HoldsOnTheFloorsThatReportItAndOnFewOthers) {
  int reported = 0;
  int by_chance = 0;
  for (const Level& level : floors_of_runs()) {
    const bool holds = plays_as(level, GetParam());
    if (reports(level, GetParam())) {
      ++reported;
      EXPECT_TRUE(holds) << "seed " << level.seed << ", depth " << level.depth;
    } else {
      by_chance += holds ? 1 : 0;
    }
  }
  EXPECT_GE(reported, 3);
  // Some do by chance: any far key may get a one-way door back, and any gate may show the stairs.
  EXPECT_LE(by_chance, std::ssize(floors_of_runs()) / 4);
  EXPECT_FALSE(explain_pattern(name_of(GetParam())).empty());
}

INSTANTIATE_TEST_SUITE_P(Patterns, EachPattern, testing::ValuesIn(every<Pattern>()),
                         [](const auto& info) { return std::string{name_of(info.param)}; });

TEST(Patterns, EveryFloorHasOneAndARunMeetsMost) {
  for (int seed = 0; seed < runs_for_patterns; ++seed) {
    std::set<std::string> met;
    for (const Level& level : std::span{floors_of_runs()}.subspan(10 * seed, 10)) {
      EXPECT_THAT(level.patterns, testing::Not(testing::IsEmpty()))
          << "seed " << seed << ", depth " << level.depth;
      met.insert(level.patterns.begin(), level.patterns.end());
    }
    EXPECT_GT(met.size(), count_of<Pattern> / 2 + 1) << "seed " << seed;
  }
}

TEST(Patterns, APresetGetsNoneThatNeedsWhatItHasTurnedOff) {
  Preset preset = shipped().preset("rogue");
  preset.gates = 0;
  preset.teleporters = preset.one_ways = {0, 0};
  preset.locks = {1, 1};
  preset.shortcut = 0;
  for (int depth = 2; depth <= 10; ++depth) {
    const Level level = or_throw(shipped().level(depth, depth, preset));
    EXPECT_THAT(level.patterns, testing::Each(testing::AnyOf("round_trip", "two_ways"))) << depth;
    EXPECT_FALSE(has_shortcut(level));
    EXPECT_FALSE(level.features.locate<Teleporter>());
  }
}

TEST(Shortcut, ShortensTheClimbButNotTheWalkDown) {
  Level level = DrawnLevel{"", "|< . >|", "", "|.   .|", "", "|. . .|", ""}.level;
  const SwitchId id{std::string{shortcut_switch}};
  level.maze.set_edge({{0, 0}, Direction::east}, Gate{{id}});
  EXPECT_FALSE(has_shortcut(level));
  EXPECT_EQ(walk_back_up(level), 6);
  level.features.add({1, 0}, Switch{id});
  EXPECT_TRUE(has_shortcut(level));
  EXPECT_EQ(walk_back_up(level), 2);
  EXPECT_EQ(walk_between_stairs(level), 6);
  EXPECT_FALSE(meets_lock_first(level));
}

}  // namespace
}  // namespace delvewick::generator
