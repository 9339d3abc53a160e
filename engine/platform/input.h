#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "engine/platform/rect.h"

// Input events in our own types, so that nothing above this layer needs SDL.
namespace delvewick::platform {

enum class Device : std::uint8_t { keyboard, mouse, gamepad };

/// A key by its physical position, whatever the layout, or a gamepad's button. A stick's four
/// directions and the triggers count as buttons.
struct Button {
  Device device = Device::keyboard;
  int code = 0;
  bool shift = false;

  Button unshifted() const { return {device, code, false}; }
  auto operator<=>(const Button&) const = default;
};

/// Reads names such as "W", "Shift+Left" and "Pad A". Keys are named as on a US keyboard.
std::optional<Button> button_named(std::string_view name);
std::string name_of(Button button);
/// What is printed on the button in the current keyboard layout or on the current pad. For display only.
std::string label_of(Button button);

struct Pressed {
  Button button;
  /// Sent again because it is being held.
  bool repeat = false;
};
struct Released {
  Button button;
};
struct PointerMoved {
  Point at;
};
struct Clicked {
  Point at;
  bool secondary = false;
};
struct Scrolled {
  /// Positive is away from the player.
  int notches = 0;
};
struct TextTyped {
  std::string text;
};
/// An input method's unfinished text, which replaces the previous one at the caret. Empty once composition
/// ends.
struct TextComposed {
  std::string text;
};
struct FocusChanged {
  bool focused = true;
};
struct FileDropped {
  std::string path;
};
struct QuitRequested {};
/// Something happened that only calls for a new frame, such as a resize.
struct Exposed {};

using Input = std::variant<Pressed, Released, PointerMoved, Clicked, Scrolled, TextTyped, TextComposed,
                           FocusChanged, FileDropped, QuitRequested, Exposed>;

/// The device that this input shows to be in use, if any.
std::optional<Device> device_of(const Input& input);

/// Stick directions and triggers are numbered from here, in the order of SDL's axes, negative end first.
inline constexpr int first_axis_button = 100;
inline constexpr int axis_button_count = 12;

}  // namespace delvewick::platform
