#pragma once

#include <vector>

#include "game/rules/model/events.h"
#include "game/view/input/view_input.h"

namespace delvewick::scenes {

/// Carries the camera, and any doors, smoothly to where the rules have already put them.
class CameraTween {
 public:
  explicit CameraTween(view::Pose pose) : from_{pose}, to_{pose} {}

  /// Starts the movements that these events call for.
  void follow(const game::Events& events);
  /// A short move towards an obstacle and back.
  void bump(Direction way);
  void jump_to(view::Pose pose);

  void advance(double seconds);
  bool is_moving() const { return progress_ < 1; }

  view::Pose pose() const;
  std::vector<view::DoorSwing> swings() const;

 private:
  struct MovingDoor {
    EdgeId edge;
    bool opening;
    float progress = 0;
  };

  void start_move();

  view::Pose from_;
  view::Pose to_;
  Cell bump_offset_;
  float progress_ = 1;
  /// How many steps' time the move takes, and the share of that in which the camera is under way.
  float length_ = 1;
  float travel_share_ = 1;
  std::vector<MovingDoor> doors_;
};

}  // namespace delvewick::scenes
