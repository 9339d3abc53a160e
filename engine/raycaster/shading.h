#pragma once

#include <algorithm>
#include <cmath>

// The lighting model, which both renderers follow:
//   pixel = colour x (relief_gain x (torch x falloff + lamps) + glow) x openness x fade
namespace delvewick::raycaster {

/// Keeps the torch from being infinitely bright up close.
inline constexpr float torch_softness = 1.2F;

/// About 1 / distance. One reciprocal square root serves the falloff, the fade and the relief.
inline float closeness(float squared_distance) { return 1 / std::sqrt(squared_distance + torch_softness); }

/// Converts closeness to a light factor: 1 at a near distance, and 0 from a far one.
struct Falloff {
  float slope = 0;
  float offset = 0;

  static Falloff between(float full_at, float none_at) {
    const float none = closeness(none_at * none_at);
    const float slope = 1 / (closeness(full_at * full_at) - none);
    return {slope, -none * slope};
  }
  float at(float close) const { return std::max(close * slope + offset, 0.0F); }
};

inline constexpr float relief_strength = 2.0F;
inline constexpr float least_relief_gain = 0.25F;
inline constexpr float most_relief_gain = 1.9F;

/// `lean` is the dot product of the surface's tilt and the direction to the torch, both in the surface's
/// plane.
inline float relief_gain(float lean, float close) {
  return std::clamp(1 + relief_strength * lean * close, least_relief_gain, most_relief_gain);
}

inline constexpr float end_darkening = 13;

/// Walls darken towards the floor and the ceiling, and wells go on darkening beyond them.
inline float height_shade(float height) {
  const float squared = (height - 0.5F) * (height - 0.5F);
  return 1 / (1 + end_darkening * squared * squared);
}

/// Floors and ceilings are darkened, so that the walls and the sprites in front of them stand out.
inline float flat_shade(float height) {
  return (height < 0.5F ? 0.74F : 0.52F) * height_shade(height) / height_shade(0);
}

/// Torch and lamp light are clamped to this, so that light fits in 16 bits.
inline constexpr float brightest_light = 3.9F;

}  // namespace delvewick::raycaster
