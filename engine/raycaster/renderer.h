#pragma once

#include <vector>

#include "engine/raycaster/crew.h"
#include "engine/raycaster/strip.h"

namespace delvewick::raycaster {

/// The tuned renderer: the reference's picture, drawn with vector instructions on several threads.
/// It allocates only when the frame grows taller.
class Renderer {
 public:
  explicit Renderer(int threads = usual_crew_size());

  void draw(const Scene& scene, Image& frame);

 private:
  Outlook outlook_;
  std::vector<Strip> strips_;
  Crew crew_;
};

}  // namespace delvewick::raycaster
