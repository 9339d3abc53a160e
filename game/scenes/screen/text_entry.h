#pragma once

#include <functional>
#include <string>

#include "game/scenes/context/screen_context.h"

namespace delvewick::scenes {

/// Asks for up to `longest` characters, typed, pasted or picked from keys on the screen. The player is
/// told of any that do not fit.
void enter_text(ScreenContext& context, std::string title, std::string text, int longest,
                std::function<void(std::string)> accept);

}  // namespace delvewick::scenes
