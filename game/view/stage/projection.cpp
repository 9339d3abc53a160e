#include "game/view/stage/projection.h"

#include <cmath>

#include "engine/raycaster/frame_setup.h"

namespace delvewick::view {

float focal_length_in(raycaster::Vec2 frame) {
  return raycaster::focal_length_for(static_cast<int>(std::lround(frame.x)),
                                     static_cast<int>(std::lround(frame.y)));
}

}  // namespace delvewick::view
