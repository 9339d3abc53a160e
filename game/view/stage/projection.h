#pragma once

#include <algorithm>

#include "engine/raycaster/render_scene.h"
#include "game/view/input/view_input.h"
#include "game/view/props/sightlines.h"

namespace delvewick::view {

/// How long a cell is drawn at a depth of 1, in a frame of that size.
float focal_length_in(raycaster::Vec2 frame);

/// Says where the view draws a place of the level, in a frame that is measured in any unit.
class ScreenProjection {
 public:
  ScreenProjection(Pose party, const ViewOptions& options, raycaster::Vec2 frame)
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
