#include "engine/platform/input.h"

#include <SDL.h>

#include <map>

#include "engine/core/text.h"
#include "engine/core/variants.h"
#include "engine/platform/pad_labels.h"

namespace delvewick::platform {
namespace {

constexpr std::string_view shift_prefix = "Shift+";
constexpr std::string_view pad_prefix = "Pad ";

std::string key_name(int code) {
  if (code == SDL_SCANCODE_NONUSBACKSLASH) return "NonUSBackslash";
  // SDL has no name for some keys, such as Japan's yen key, and gives some pairs of keys the same name.
  const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
  return SDL_GetScancodeFromName(name) == code ? name : "Key " + std::to_string(code);
}

const std::map<std::string, Button>& pad_buttons_by_name() {
  static const auto buttons = [] {
    std::map<std::string, Button> named;
    const auto add = [&](int code) {
      const Button button{Device::gamepad, code};
      named.emplace(plain_name(name_of(button)), button);
    };
    for (int code = 0; code < SDL_CONTROLLER_BUTTON_MAX; ++code) add(code);
    for (int end = 0; end < axis_button_count; ++end) add(first_axis_button + end);
    return named;
  }();
  return buttons;
}

int key_named(const std::string& name) {
  if (const int code = SDL_GetScancodeFromName(name.c_str()); code != SDL_SCANCODE_UNKNOWN) return code;
  for (int code = 1; code < SDL_NUM_SCANCODES; ++code) {
    if (plain_name(key_name(code)) == name) return code;
  }
  return SDL_SCANCODE_UNKNOWN;
}

}  // namespace

std::optional<Button> button_named(std::string_view name) {
  std::string wanted = plain_name(name);
  if (pad_buttons_by_name().contains(wanted)) return pad_buttons_by_name().at(wanted);
  const bool shift = wanted.starts_with(plain_name(shift_prefix));
  if (shift) wanted = plain_name(wanted.substr(shift_prefix.size()));
  const int code = key_named(wanted);
  if (code == SDL_SCANCODE_UNKNOWN) return std::nullopt;
  return Button{Device::keyboard, code, shift};
}

std::string name_of(Button button) {
  if (button.device == Device::gamepad) return std::string{pad_prefix} + pad_button_name(button.code);
  return std::string{button.shift ? shift_prefix : ""} + key_name(button.code);
}

std::string label_of(Button button) {
  if (button.device == Device::gamepad) return pad_button_label(button.code);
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
