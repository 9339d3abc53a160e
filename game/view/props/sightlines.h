#pragma once

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/raycaster/render_scene.h"
#include "game/view/input/view_input.h"

namespace delvewick::view {

/// The eye of a party at some pose, and the axes of its view.
struct Sightlines {
  explicit Sightlines(Pose pose)
      : party{pose.x, pose.y},
        forward{std::sin(pose.angle), -std::cos(pose.angle)},
        right{-forward.y, forward.x},
        eye{party - forward * raycaster::eye_set_back} {}
  explicit Sightlines(const raycaster::Camera& camera)
      : Sightlines{Pose{camera.party.x, camera.party.y, camera.angle}} {}

  float depth_of(raycaster::Vec2 place) const { return glm::dot(place - eye, forward); }
  float aside_of(raycaster::Vec2 place) const { return glm::dot(place - eye, right); }
  /// `bearing` is how far right of the axis the place lies for each cell of depth.
  raycaster::Vec2 place_at(float bearing, float depth) const {
    return eye + (forward + right * bearing) * depth;
  }
  /// False only if nothing within `radius` of the place can be in a frame of any shape.
  bool may_see(raycaster::Vec2 place, float radius) const {
    constexpr float widest_slope = 3;
    const float depth = depth_of(place) + radius;
    return depth > 0 && std::abs(aside_of(place)) - radius < widest_slope * depth;
  }

  raycaster::Vec2 party;
  raycaster::Vec2 forward;
  raycaster::Vec2 right;
  raycaster::Vec2 eye;
};

/// Where the middle `share` of a sprite's width falls in the view, in units of the focal length.
struct Silhouette {
  Silhouette(const Sightlines& view, const raycaster::Sprite& sprite, float share = 1)
      : depth{std::max(view.depth_of(sprite.place), 0.1F)},
        low{raycaster::Vec2{view.aside_of(sprite.place) - share * sprite.width / 2,
                            sprite.lift - raycaster::eye_height} /
            depth},
        high{low + raycaster::Vec2{share * sprite.width, sprite.height} / depth} {}

  float share_covered_by(const Silhouette& other) const {
    const raycaster::Vec2 shared =
        glm::max(glm::min(high, other.high) - glm::max(low, other.low), 0.0F) / glm::max(high - low, 0.001F);
    return shared.x * shared.y;
  }

  float depth;
  raycaster::Vec2 low;
  raycaster::Vec2 high;
};

}  // namespace delvewick::view
