#include <gmock/gmock.h>

#include <cstdlib>
#include <string>

#include "engine/dungeon/shape.h"
#include "tests/engine/generator/figures.h"
#include "tests/engine/generator/pattern_audit.h"
#include "tests/engine/generator/scenery_audit.h"
#include "tests/engine/generator/shipped.h"

namespace delvewick::generator {
namespace {

/// Depths 1 to 10, and two of the endless Forge.
constexpr std::array swept_depths{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 40};

/// DELVEWICK_SWEEP=4000 makes this the sweep of 20,000 levels that docs/generator.md reports.
int levels_per_preset() {
  const char* asked = std::getenv("DELVEWICK_SWEEP");
  return asked ? std::stoi(asked) : 180;
}

Furnishing furnishing_of(const Level& level) {
  const auto of_theme = std::ranges::find(shipped().library.furnishings, level.theme, &Furnishing::theme);
  return district_furnishing(*of_theme, *district_at(shipped().tables, level.seed, level.depth, {}).layout);
}

struct SweepStats {
  std::vector<Metrics> levels;
  std::vector<int> ways_to_doors;
  int rooms = 0;
  int rooms_with_few_doors = 0;
  int rejections = 0;
  int longest_run_of_tries = 0;

  int median(int Metrics::* value) {
    std::ranges::sort(levels, {}, value);
    return levels[levels.size() / 2].*value;
  }

  template <class Holds>
  int percent_from_depth(int depth, const Holds& holds) const {
    const auto all =
        std::ranges::count_if(levels, [&](const Metrics& level) { return level.depth >= depth; });
    const auto some = std::ranges::count_if(
        levels, [&](const Metrics& level) { return level.depth >= depth && holds(level); });
    return static_cast<int>(100 * some / all);
  }
};

class Sweep : public testing::TestWithParam<const char*> {};

TEST_P(Sweep, EveryLevelMeetsTheFiguresAndThePresetHasCharacter) {
  const Preset preset = shipped().preset(GetParam());
  SweepStats tally;
  const Observer counter{
      .rejected = [&](GeneratorPhase, const Level&, const Rejection&) { ++tally.rejections; }};
  for (int seed = 0; seed < levels_per_preset(); ++seed) {
    const int depth = swept_depths[seed % swept_depths.size()];
    const int rejected_before = tally.rejections;
    const Result<Level> level = shipped().level(seed, depth, preset, counter);
    ASSERT_TRUE(level) << "seed " << seed << ", depth " << depth << ": " << level.error().message;
    tally.longest_run_of_tries = std::max(tally.longest_run_of_tries, tally.rejections - rejected_before + 1);
    tally.levels.push_back(measure(*level));
    ASSERT_THAT(missed_figures(*level, tally.levels.back()), testing::IsEmpty())
        << "seed " << seed << ", depth " << depth;
    ASSERT_THAT(dressing_faults(*level), testing::IsEmpty()) << "seed " << seed << ", depth " << depth;
    EXPECT_THAT(composition_faults(*level, furnishing_of(*level)), testing::IsEmpty())
        << "seed " << seed << ", depth " << depth;
    EXPECT_THAT(pattern_faults(*level), testing::IsEmpty()) << "seed " << seed << ", depth " << depth;
    std::ranges::copy(old_steps_to_doors(*level), std::back_inserter(tally.ways_to_doors));
    for (const Area& room : level->rooms)
      tally.rooms_with_few_doors += count_doors(level->maze, room) <= 2 ? 1 : 0;
    tally.rooms += tally.levels.back().rooms;
  }

  const int lock_first =
      tally.percent_from_depth(2, [](const Metrics& level) { return level.lock_first == 1; });
  const int puzzling = tally.percent_from_depth(
      3, [](const Metrics& level) { return level.one_ways + level.teleporters > 0; });
  const int few_doors = 100 * tally.rooms_with_few_doors / tally.rooms;
  EXPECT_GE(tally.median(&Metrics::loops), 3);
  EXPECT_GE(tally.median(&Metrics::thin_walls),
            preset.name == "catacombs" || preset.name == "wizardry" ? 150 : 0);
  EXPECT_GE(lock_first, 75);
  EXPECT_GE(puzzling, 75);
  EXPECT_GE(few_doors, 60);
  for (const Metric& metric : metric_table()) {
    EXPECT_GT(std::ranges::max(tally.levels, {}, metric.value).*metric.value, 0)
        << "no level has any " << metric.name;
  }
  std::ranges::sort(tally.ways_to_doors);
  fmt::print(
      "{}: {} levels, {} rejected tries, {} tries at most; medians: {} loops, {:.1f}% thin walls, {} secret "
      "doors, "
      "{} one-ways, route {}, climb {}, old steps from key to door {} (at most {}); lock first {}%, puzzling "
      "{}%, rooms with 1-2 doors {}%\n",
      preset.name, tally.levels.size(), tally.rejections, tally.longest_run_of_tries,
      tally.median(&Metrics::loops), tally.median(&Metrics::thin_walls) / 10.0,
      tally.median(&Metrics::secret_doors), tally.median(&Metrics::one_ways),
      tally.median(&Metrics::route_length), tally.median(&Metrics::climb),
      tally.ways_to_doors[tally.ways_to_doors.size() / 2], tally.ways_to_doors.back(), lock_first, puzzling,
      few_doors);
}

INSTANTIATE_TEST_SUITE_P(Presets, Sweep, testing::Values("caves", "catacombs", "forge", "wizardry", "rogue"),
                         [](const auto& info) { return std::string{info.param}; });

}  // namespace
}  // namespace delvewick::generator
