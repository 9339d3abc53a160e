#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "engine/platform/input.h"

union SDL_Event;

namespace delvewick::platform {

/// The system does not count gamepad input as activity, so the game keeps the screen from blanking until the
/// pad has been idle for this many seconds.
inline constexpr double pad_keeps_screen_on = 300;

class TextInput;

/// Turns SDL's events into Inputs, and opens gamepads as they are plugged in.
class InputSource {
 public:
  InputSource();
  ~InputSource();
  InputSource(const InputSource&) = delete;
  InputSource& operator=(const InputSource&) = delete;

  /// Waits up to `timeout` seconds for input, and returns all pending events. Pointer positions are
  /// multiplied by `pointer_scale`. `now` is used to time the repeats of held pad buttons.
  std::vector<Input> gather(double timeout, float pointer_scale, double now);

  /// Turns text input on, with any input method beside the caret, or off if there is none. `pointer_scale`
  /// is as in `gather`.
  void set_caret(std::optional<Rect> caret, float pointer_scale);
  /// The text of the last TextComposed.
  const std::string& composition() const;

  /// Lets a library that reads SDL's events itself, such as Dear ImGui, see each one first.
  void set_listener(std::function<void(const SDL_Event&)> listener) { listener_ = std::move(listener); }

 private:
  struct Pad;
  struct Repeat {
    Button button;
    /// Set by the next `gather`, because after a slow frame the `now` of the press is already stale.
    std::optional<double> due;
  };

  void translate(const SDL_Event& event, float pointer_scale, std::vector<Input>& inputs);
  void open_pad(int index);
  void keep_screen_on(const std::vector<Input>& inputs, double now);
  void set_pad_button(int pad, int code, bool down, std::vector<Input>& inputs);
  void move_axis(int pad, int axis, int value, std::vector<Input>& inputs);
  void unplug(int pad, std::vector<Input>& inputs);

  std::map<int, std::unique_ptr<Pad>> pads_;
  std::optional<Repeat> repeat_;
  std::optional<double> pad_last_used_;
  std::unique_ptr<TextInput> text_;
  std::function<void(const SDL_Event&)> listener_;
};

}  // namespace delvewick::platform
