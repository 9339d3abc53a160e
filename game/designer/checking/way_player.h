#pragma once

#include <string>

#include "game/designer/checking/way.h"
#include "game/rules/model/events.h"

namespace delvewick::designer {

class Workbench;

/// Takes the workbench's walker along a way, from floor to floor. It stops for good when anything is edited.
class WayPlayer {
 public:
  /// `title` says what the way leads to.
  void start(Workbench& workbench, Way way, std::string title);
  void close() { way_ = {}; }

  bool is_open() const { return !way_.poses.empty(); }
  bool is_playing() const { return is_open() && is_playing_; }
  const Way& way() const { return way_; }
  const std::string& title() const { return title_; }
  std::size_t pose() const { return pose_; }
  std::size_t move() const { return way_.move_at(pose_); }

  void pause() { is_playing_ = false; }
  /// From the start, if it has come to the end.
  void play(Workbench& workbench);
  /// Pauses where that move ends.
  void show_move(Workbench& workbench, std::size_t move);
  /// Pauses so many poses on, or back.
  void step(Workbench& workbench, int poses);

  /// Call it each frame in which the camera is still. It returns what happened, for the camera to follow.
  game::Events advance(Workbench& workbench, double seconds);

 private:
  void jump_to(Workbench& workbench, std::size_t pose);
  void show_pose(Workbench& workbench);

  Way way_;
  std::string title_;
  std::size_t pose_ = 0;
  bool is_playing_ = false;
  double seconds_to_wait_ = 0;
  /// The workbench's revision of the adventure or the level that the way is through.
  int revision_ = 0;
};

}  // namespace delvewick::designer
