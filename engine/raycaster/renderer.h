#pragma once

#include <vector>

#include "engine/raycaster/strip.h"
#include "engine/raycaster/thread_pool.h"

namespace delvewick::raycaster {

/// The tuned renderer: the reference's picture, drawn with vector instructions on several threads.
/// It allocates only when the frame grows taller.
class Renderer {
 public:
  explicit Renderer(int threads = default_thread_count());

  void draw(const RenderScene& scene, Image& frame);

 private:
  FrameSetup setup_;
  std::vector<Strip> strips_;
  ThreadPool pool_;
};

}  // namespace delvewick::raycaster
