#pragma once

#include <algorithm>
#include <cmath>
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

  float depth_of(raycaster::Vec2 place) const { return glm::dot(place - eye, forward); }
  float aside_of(raycaster::Vec2 place) const { return glm::dot(place - eye, right); }
  /// `bearing` is how far right of the axis the place lies for each cell of depth.
  raycaster::Vec2 place_at(float bearing, float depth) const {
    return eye + (forward + right * bearing) * depth;
  }

  raycaster::Vec2 party;
  raycaster::Vec2 forward;
  raycaster::Vec2 right;
  raycaster::Vec2 eye;
};

/// How long a cell is drawn at a depth of 1, in a frame of that size.
float focal_length_in(raycaster::Vec2 frame);

/// Says where the view draws a place of the level, in a frame that is measured in any unit.
class Projection {
 public:
  Projection(Pose party, const ViewOptions& options, raycaster::Vec2 frame)
      : view_{party},
        focal_length_{focal_length_in(frame)},
        vanishing_point_{options.centre * frame.x, options.horizon * frame.y} {}

  /// How long a cell is drawn there. What is behind the party is treated as beside it.
  float scale_at(raycaster::Vec2 place) const {
    return focal_length_ / std::max(view_.depth_of(place), raycaster::eye_set_back);
  }
  raycaster::Vec2 point_of(raycaster::Vec2 place, float height) const {
    return vanishing_point_ +
           raycaster::Vec2{view_.aside_of(place), raycaster::eye_height - height} * scale_at(place);
  }

 private:
  Sightlines view_;
  float focal_length_;
  raycaster::Vec2 vanishing_point_;
};

}  // namespace delvewick::view
