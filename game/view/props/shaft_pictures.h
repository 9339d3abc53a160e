#pragma once

#include <map>

#include "engine/raycaster/texture.h"

namespace delvewick::view {

/// Pictures of streaked beams of light, computed on first use.
class ShaftPictures {
 public:
  /// A beam's picture is `1 + lean` beams wide, so leans are rounded to this many steps a beam.
  static constexpr int steps = 3;
  static constexpr int steepest_lean = 8 * steps;

  /// The beam's foot is at the left edge, and its top is `lean / steps` of its width further right.
  const raycaster::UprightTexture& leaning(int lean);

 private:
  std::map<int, raycaster::UprightTexture> pictures_;
};

}  // namespace delvewick::view
