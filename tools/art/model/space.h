#pragma once

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec3.hpp>

#include "engine/core/image.h"

// x is to the right, y is up and z is towards the viewer. Colours are linear light.
namespace delvewick::art {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Transform = glm::mat4;

inline constexpr float far_away = 1e9F;

inline float saturate(float value) { return std::min(std::max(value, 0.F), 1.F); }

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
inline float ramp(float from, float to, float value) {
  const float along = saturate((value - from) / (to - from));
  return along * along * (3 - 2 * along);
}

inline float largest(Vec3 v) { return glm::max(v.x, glm::max(v.y, v.z)); }
inline float smallest(Vec3 v) { return glm::min(v.x, glm::min(v.y, v.z)); }

inline Vec3 moved(const Transform& by, Vec3 point) {
  return Vec3{(by[0] * point.x + by[1] * point.y) + (by[2] * point.z + by[3])};
}

Transform translation(Vec3 offset);
Transform scaling(Vec3 factors);
/// Degrees about x, then y, then z.
Transform rotation(Vec3 degrees);

Vec3 linear_light(Color color);

struct Bounds {
  Vec3 low{far_away};
  Vec3 high{-far_away};

  void include(Vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  bool empty() const { return low.x > high.x; }
};

}  // namespace delvewick::art
