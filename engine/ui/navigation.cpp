#include "engine/ui/navigation.h"

#include <array>

namespace delvewick::ui {
namespace {

struct NavButton {
  std::string_view name;
  Nav nav;
};

// The first for each device is the one that prompts show.
constexpr std::array<NavButton, 26> nav_buttons{{
    {"Up", Nav::up},
    {"Down", Nav::down},
    {"Left", Nav::left},
    {"Right", Nav::right},
    {"Return", Nav::accept},
    {"Keypad Enter", Nav::accept},
    {"Space", Nav::accept},
    {"Escape", Nav::back},
    {"Backspace", Nav::back},
    {"Shift+Tab", Nav::previous_page},
    {"PageUp", Nav::previous_page},
    {"Tab", Nav::next_page},
    {"PageDown", Nav::next_page},
    {"Pad Up", Nav::up},
    {"Pad Down", Nav::down},
    {"Pad Left", Nav::left},
    {"Pad Right", Nav::right},
    {"Pad LS Up", Nav::up},
    {"Pad LS Down", Nav::down},
    {"Pad LS Left", Nav::left},
    {"Pad LS Right", Nav::right},
    {"Pad A", Nav::accept},
    {"Pad B", Nav::back},
    {"Pad LB", Nav::previous_page},
    {"Pad RB", Nav::next_page},
    {"Pad Start", Nav::back},
}};

}  // namespace

std::optional<Nav> nav_of(platform::Button button) {
  for (const NavButton& known : nav_buttons) {
    if (platform::button_named(known.name) == button) return known.nav;
  }
  return button.shift ? nav_of(button.unshifted()) : std::nullopt;
}

std::optional<Nav> nav_of(const platform::Input& input) {
  if (const auto* click = std::get_if<platform::Clicked>(&input); click && click->secondary) return Nav::back;
  const auto* pressed = std::get_if<platform::Pressed>(&input);
  if (!pressed) return std::nullopt;
  const auto nav = nav_of(pressed->button);
  return pressed->repeat && (nav == Nav::accept || nav == Nav::back) ? std::nullopt : nav;
}

std::optional<int> numbered_choice(const platform::Input& input) {
  const auto* pressed = std::get_if<platform::Pressed>(&input);
  if (pressed == nullptr || pressed->repeat) return std::nullopt;
  const std::string name = platform::name_of(pressed->button.unshifted());
  return name.size() == 1 && name >= "1" && name <= "9" ? std::optional{name[0] - '1'} : std::nullopt;
}

std::string number_label(int choice, platform::Device device) {
  return device == platform::Device::keyboard && choice < 9 ? std::to_string(choice + 1) : "";
}

std::string nav_label(Nav nav, platform::Device device) {
  for (const NavButton& known : nav_buttons) {
    if (known.nav != nav) continue;
    const auto button = platform::button_named(known.name);
    if (button && button->device == device) return platform::label_of(*button);
  }
  return {};
}

}  // namespace delvewick::ui
