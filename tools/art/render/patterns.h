#pragma once

#include "tools/art/model/model.h"

namespace delvewick::art {

struct PatternSample {
  float height = 0;
  float brightness = 1;
  /// How much of the second colour shows. If unset, the two colours lie in broad patches.
  std::optional<float> second;
  float glow = 1;
};

/// Patterns are solid, so they need no unwrapping. Those with a direction run along y.
PatternSample sample_pattern(Pattern pattern, Vec3 point);

}  // namespace delvewick::art
