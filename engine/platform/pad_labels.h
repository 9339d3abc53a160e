#pragma once

#include <SDL_gamecontroller.h>

#include <string>

namespace delvewick::platform {

/// A pad button's name in the settings file, for any pad: its Xbox 360 label, or else its number.
std::string pad_button_name(int code);

/// What is printed on that button of such a pad. SDL calls a Nintendo pad's A button A, unless it was told
/// to report buttons `by_position`, as Steam does.
std::string pad_button_label(int code, SDL_GameControllerType type, bool by_position);

/// The label on the pad last used, which InputSource keeps as SDL's first player.
std::string pad_button_label(int code);

}  // namespace delvewick::platform
