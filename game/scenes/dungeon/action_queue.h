#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "game/scenes/settings/bindings.h"

namespace delvewick::scenes {

/// What the player has asked for and the party has yet to do. No tap is lost to an animation, and
/// holding a button walks on only until it is let go.
class ActionQueue {
 public:
  static constexpr std::size_t capacity = 4;

  void tap(Action action);
  /// A tap that repeats if it is a movement and the button stays down.
  void press(platform::Button button, Action action, double now);
  void release(platform::Button button);
  /// As if every button were let go. Taps that are waiting stay.
  void release_all() { holds_.clear(); }
  /// Drops all taps and holds, so moving again needs a new press.
  void clear();

  std::optional<Action> next(double now);
  std::size_t waiting() const { return taps_.size(); }
  bool is_idle() const { return taps_.empty() && holds_.empty(); }

 private:
  struct Hold {
    platform::Button button;
    Action action;
    double since;
  };

  std::deque<Action> taps_;
  std::vector<Hold> holds_;
};

}  // namespace delvewick::scenes
