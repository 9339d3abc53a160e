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

/// Turns SDL's events into Inputs, and opens gamepads as they are plugged in.
class InputSource {
 public:
  InputSource();
  ~InputSource();
  InputSource(const InputSource&) = delete;
  InputSource& operator=(const InputSource&) = delete;

  /// Waits up to `patience` seconds for something to happen, and returns all that has. Pointer
  /// positions are the window's, times `pointer_scale`; `now` times a held pad button's repeats.
  std::vector<Input> gather(double patience, float pointer_scale, double now);

  /// Lets a library that reads SDL's events itself, such as Dear ImGui, see each one first.
  void set_listener(std::function<void(const SDL_Event&)> listener) { listener_ = std::move(listener); }

 private:
  struct Pad;
  struct Repeat {
    Button button;
    /// Set by the next `gather`: the `now` of the one that saw the press may be a slow frame old.
    std::optional<double> due;
  };

  void translate(const SDL_Event& event, float pointer_scale, std::vector<Input>& inputs);
  void set_pad_button(int pad, int code, bool down, std::vector<Input>& inputs);
  void move_axis(int pad, int axis, int value, std::vector<Input>& inputs);
  void unplug(int pad, std::vector<Input>& inputs);

  std::map<int, std::unique_ptr<Pad>> pads_;
  std::optional<Repeat> repeat_;
  std::function<void(const SDL_Event&)> listener_;
};

}  // namespace delvewick::platform
