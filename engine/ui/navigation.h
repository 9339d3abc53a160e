#pragma once

#include <optional>

#include "engine/platform/input.h"

namespace delvewick::ui {

/// What a button means in a menu. These are fixed, so that no rebinding can lock a player out.
enum class Nav : std::uint8_t { up, down, left, right, accept, back, previous_page, next_page };

std::optional<Nav> nav_of(platform::Button button);

/// Converts a press to a menu action. Only movement repeats, so a held key never accepts twice. The right
/// mouse button goes back.
std::optional<Nav> nav_of(const platform::Input& input);

/// 0 to 8 for a fresh press of the keys 1 to 9, by their position and with or without Shift.
std::optional<int> numbered_choice(const platform::Input& input);
/// The key to show beside that choice; empty past the ninth, or if the keyboard is not in use.
std::string number_label(int choice, platform::Device device);

/// The button to show in a prompt for this device; empty for the mouse.
std::string nav_label(Nav nav, platform::Device device);

}  // namespace delvewick::ui
