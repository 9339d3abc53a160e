#include <benchmark/benchmark.h>

#include <algorithm>

#include "engine/raycaster/reference.h"
#include "engine/raycaster/renderer.h"
#include "tools/bench/textbook.h"
#include "tools/bench/tour.h"

namespace delvewick::bench {
namespace {

// One iteration is one frame. Iterations run in whole tours, so that every case draws the same views.
template <class Draw>
void time_frames(benchmark::State& state, Draw draw) {
  const std::vector<TourStop>& stops = tour().stops;
  Image frame{frame_width, frame_height};
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(stops.size()))) {
    for (const TourStop& stop : stops) {
      draw(stop, frame);
      benchmark::DoNotOptimize(frame.pixels.data());
      benchmark::ClobberMemory();
    }
  }
}

void time_tuned(benchmark::State& state, int threads) {
  raycaster::Renderer renderer{threads};
  time_frames(state, [&](const TourStop& stop, Image& frame) { renderer.draw(stop.scene, frame); });
}

void frame_fill(benchmark::State& state) {
  time_frames(state, [](const TourStop&, Image& frame) { std::ranges::fill(frame.pixels, 0); });
}
void frame_textbook(benchmark::State& state) {
  time_frames(state, [](const TourStop& stop, Image& frame) { draw_textbook(stop.scene, frame); });
}
void frame_reference(benchmark::State& state) {
  time_frames(state,
              [](const TourStop& stop, Image& frame) { raycaster::draw_reference(stop.scene, frame); });
}
void frame_tuned_1_thread(benchmark::State& state) { time_tuned(state, 1); }
void frame_tuned_all_threads(benchmark::State& state) {
  time_tuned(state, raycaster::default_thread_count());
}

BENCHMARK(frame_fill)->Unit(benchmark::kMillisecond);
BENCHMARK(frame_textbook)->Unit(benchmark::kMillisecond);
BENCHMARK(frame_reference)->Unit(benchmark::kMillisecond);
BENCHMARK(frame_tuned_1_thread)->Unit(benchmark::kMillisecond);
BENCHMARK(frame_tuned_all_threads)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace delvewick::bench
