#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

#include "engine/core/files.h"
#include "engine/generator/generator.h"
#include "game/campaign/load_world.h"

namespace delvewick::bench {
namespace {

/// Uses a new seed each time and depths 1 to 10 in turn. The time includes rejected tries and the proof.
/// The counters give the spread of the levels' processor times.
void time_wizardry_levels(benchmark::State& state, bool has_puzzles) {
  Warnings warnings;
  const Result<game::World> world = game::load_world(resource_root(), {}, warnings);
  Result<generator::Preset> preset = world.and_then([&](const game::World& loaded) {
    return generator::find_preset(*loaded.library, "wizardry", warnings);
  });
  if (!preset) {
    state.SkipWithError(preset.error().message.c_str());
    return;
  }
  if (!has_puzzles) preset->puzzles = {0, 0};
  const generator::Tables tables = game::generator_tables(world->content);
  std::vector<double> milliseconds;
  int seed = 0;
  for ([[maybe_unused]] auto iteration : state) {
    ++seed;
    const std::clock_t began = std::clock();
    Result<Level> level =
        generator::generate(*world->library, tables, std::to_string(seed), 1 + seed % 10, *preset);
    milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    if (!level) {
      state.SkipWithError(level.error().message.c_str());
      return;
    }
    benchmark::DoNotOptimize(level);
  }
  std::ranges::sort(milliseconds);
  state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
  state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
}

void generate_wizardry(benchmark::State& state) { time_wizardry_levels(state, false); }
BENCHMARK(generate_wizardry)->Unit(benchmark::kMillisecond);

void generate_with_puzzles(benchmark::State& state) { time_wizardry_levels(state, true); }
BENCHMARK(generate_with_puzzles)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace delvewick::bench
