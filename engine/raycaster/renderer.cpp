#include "engine/raycaster/renderer.h"

namespace delvewick::raycaster {
namespace {

// Strips are aligned to cache lines, so the first and last may be narrow or empty.
ColumnRange strip_range(const Image& frame, int number) {
  const int end = first_aligned_column(frame).value_or(0) + number * Strip::width;
  return {std::max(end - Strip::width, 0), std::min(end, frame.width)};
}

}  // namespace

Renderer::Renderer(int threads) : strips_(std::max(threads, 1)), pool_{threads} {}

void Renderer::draw(const RenderScene& scene, Image& frame) {
  if (frame.pixels.empty()) return;
  setup_.aim(scene, frame.width, frame.height);
  for (Strip& strip : strips_) strip.fit(frame.height);
  // Two captures are few enough for std::function to hold without allocating.
  pool_.run(2 + frame.width / Strip::width, [this, &frame](int task, int worker) {
    const ColumnRange range = strip_range(frame, task);
    if (range.first < range.end) paint_strip(setup_, range, strips_[worker], frame);
  });
}

}  // namespace delvewick::raycaster
