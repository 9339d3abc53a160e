#pragma once

#include <cmath>
#include <glm/geometric.hpp>

#include "engine/raycaster/render_scene.h"

namespace delvewick::view {

/// Measures places on the grid from the camera.
struct Eye {
  explicit Eye(const raycaster::Camera& camera)
      : forward{std::sin(camera.angle), -std::cos(camera.angle)},
        right{-forward.y, forward.x},
        party{camera.party},
        place{party - forward * raycaster::eye_set_back} {}

  float depth_of(raycaster::Vec2 point) const { return glm::dot(point - place, forward); }
  /// How far it is to either side of the line of sight.
  float aside(raycaster::Vec2 point) const { return std::abs(glm::dot(point - place, right)); }
  /// False only if nothing within `radius` of the point can be in a frame of any shape.
  bool may_see(raycaster::Vec2 point, float radius) const {
    constexpr float widest_slope = 3;
    const float depth = depth_of(point) + radius;
    return depth > 0 && aside(point) - radius < widest_slope * depth;
  }

  raycaster::Vec2 forward;
  raycaster::Vec2 right;
  raycaster::Vec2 party;
  raycaster::Vec2 place;
};

}  // namespace delvewick::view
