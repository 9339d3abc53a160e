#include "game/scenes/dungeon/action_queue.h"

namespace delvewick::scenes {
namespace {

// Longer than a slow tap, so that one tap never makes two steps.
constexpr double hold_delay = 0.2;

}  // namespace

void ActionQueue::tap(Action action) {
  if (taps_.size() < capacity) taps_.push_back(action);
}

void ActionQueue::press(platform::Button button, Action action, double now) {
  tap(action);
  release(button);
  if (is_movement(action)) holds_.push_back({button.unshifted(), action, now});
}

void ActionQueue::release(platform::Button button) {
  std::erase_if(holds_, [&](const Hold& hold) { return hold.button == button.unshifted(); });
}

void ActionQueue::clear() {
  taps_.clear();
  holds_.clear();
}

std::optional<Action> ActionQueue::next(double now) {
  if (!taps_.empty()) {
    const Action action = taps_.front();
    taps_.pop_front();
    return action;
  }
  if (!holds_.empty() && now - holds_.back().since >= hold_delay) return holds_.back().action;
  return std::nullopt;
}

}  // namespace delvewick::scenes
