#pragma once

#include <functional>
#include <string>

#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

/// Asks for up to `longest` characters, typed or picked from keys on the screen.
void enter_text(Stage& stage, std::string title, std::string text, int longest,
                std::function<void(std::string)> accept);

}  // namespace delvewick::scenes
