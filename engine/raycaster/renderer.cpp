#include "engine/raycaster/renderer.h"

namespace delvewick::raycaster {

Renderer::Renderer(int threads) : strips_(std::max(threads, 1)), pool_{threads} {}

void Renderer::draw(const RenderScene& scene, Image& frame) {
  if (frame.pixels.empty()) return;
  setup_.aim(scene, frame.width, frame.height);
  for (Strip& strip : strips_) strip.fit(frame.height);
  // Two captures are few enough for std::function to hold without allocating.
  pool_.run((frame.width + Strip::width - 1) / Strip::width, [this, &frame](int task, int worker) {
    const int first = task * Strip::width;
    paint_strip(setup_, {first, std::min(first + Strip::width, frame.width)}, strips_[worker], frame);
  });
}

}  // namespace delvewick::raycaster
