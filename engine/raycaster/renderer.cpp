#include "engine/raycaster/renderer.h"

namespace delvewick::raycaster {

Renderer::Renderer(int threads) : strips_(std::max(threads, 1)), crew_{threads} {}

void Renderer::draw(const Scene& scene, Image& frame) {
  if (frame.pixels.empty()) return;
  outlook_.aim(scene, frame.width, frame.height);
  for (Strip& strip : strips_) strip.fit(frame.height);
  // Two captures are few enough for std::function to hold without allocating.
  crew_.run((frame.width + Strip::width - 1) / Strip::width, [this, &frame](int task, int worker) {
    paint_strip(outlook_, task * Strip::width, strips_[worker], frame);
  });
}

}  // namespace delvewick::raycaster
