#include "engine/platform/input.h"

#include <SDL.h>

#include <array>

#include "engine/core/text.h"
#include "engine/core/variants.h"

namespace delvewick::platform {
namespace {

constexpr std::string_view shift_prefix = "Shift+";
constexpr std::string_view pad_prefix = "Pad ";

struct PadButton {
  int code;
  std::string_view name;
};

constexpr std::array<PadButton, 24> pad_buttons{{
    {SDL_CONTROLLER_BUTTON_A, "A"},
    {SDL_CONTROLLER_BUTTON_B, "B"},
    {SDL_CONTROLLER_BUTTON_X, "X"},
    {SDL_CONTROLLER_BUTTON_Y, "Y"},
    {SDL_CONTROLLER_BUTTON_BACK, "Back"},
    {SDL_CONTROLLER_BUTTON_START, "Start"},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, "L3"},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, "R3"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, "Up"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "Down"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "Left"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "Right"},
    {first_axis_button + 0, "LS Left"},
    {first_axis_button + 1, "LS Right"},
    {first_axis_button + 2, "LS Up"},
    {first_axis_button + 3, "LS Down"},
    {first_axis_button + 4, "RS Left"},
    {first_axis_button + 5, "RS Right"},
    {first_axis_button + 6, "RS Up"},
    {first_axis_button + 7, "RS Down"},
    {first_axis_button + 9, "LT"},
    {first_axis_button + 11, "RT"},
}};

std::string pad_label(int code) {
  for (const PadButton& known : pad_buttons) {
    if (known.code == code) return std::string{known.name};
  }
  return std::to_string(code);
}

std::string key_name(int code) {
  if (code == SDL_SCANCODE_NONUSBACKSLASH) return "NonUSBackslash";
  return SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
}

}  // namespace

std::optional<Button> button_named(std::string_view name) {
  std::string wanted = plain_name(name);
  for (const PadButton& known : pad_buttons) {
    const Button button{Device::gamepad, known.code};
    if (plain_name(name_of(button)) == wanted) return button;
  }
  const bool shift = wanted.starts_with(plain_name(shift_prefix));
  if (shift) wanted = plain_name(wanted.substr(shift_prefix.size()));
  const int code =
      wanted == "nonusbackslash" ? SDL_SCANCODE_NONUSBACKSLASH : SDL_GetScancodeFromName(wanted.c_str());
  if (code == SDL_SCANCODE_UNKNOWN) return std::nullopt;
  return Button{Device::keyboard, code, shift};
}

std::string name_of(Button button) {
  if (button.device == Device::gamepad) return std::string{pad_prefix} + pad_label(button.code);
  return std::string{button.shift ? shift_prefix : ""} + key_name(button.code);
}

std::string label_of(Button button) {
  if (button.device == Device::gamepad) return pad_label(button.code);
  const auto scancode = static_cast<SDL_Scancode>(button.code);
  const SDL_Keycode key = SDL_GetKeyFromScancode(scancode);
  if (button.shift && (key == SDLK_COMMA || key == SDLK_PERIOD)) return key == SDLK_COMMA ? "<" : ">";
  std::string label = SDL_GetKeyName(key);
  // French keyboards put the digits on the shifted top row, but players still call those keys 1 to 0.
  if (label.empty() || (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0)) label = key_name(scancode);
  if (scancode == SDL_SCANCODE_RETURN) label = "Enter";
  if (scancode == SDL_SCANCODE_ESCAPE) label = "Esc";
  return std::string{button.shift ? shift_prefix : ""} + label;
}

std::optional<Device> device_of(const Input& input) {
  if (const auto* pressed = std::get_if<Pressed>(&input)) return pressed->button.device;
  if (is<Clicked, Scrolled>(input)) return Device::mouse;
  return std::nullopt;
}

}  // namespace delvewick::platform
