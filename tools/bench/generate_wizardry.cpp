#include <benchmark/benchmark.h>

#include "engine/core/files.h"
#include "game/campaign/load_world.h"

namespace delvewick::bench {
namespace {

/// Uses a new seed each time and depths 1 to 10 in turn. The time includes rejected tries and both proofs.
void generate_wizardry(benchmark::State& state) {
  Warnings warnings;
  const Result<game::World> world = game::load_world(resource_root(), {}, warnings);
  if (!world) {
    state.SkipWithError(world.error().message.c_str());
    return;
  }
  const std::string preset = "wizardry";
  int seed = 0;
  for ([[maybe_unused]] auto iteration : state) {
    ++seed;
    Result<Level> level = world->make_level(std::to_string(seed), 1 + seed % 10, preset);
    if (!level) {
      state.SkipWithError(level.error().message.c_str());
      return;
    }
    benchmark::DoNotOptimize(level);
  }
}
BENCHMARK(generate_wizardry)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace delvewick::bench
