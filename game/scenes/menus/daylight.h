#pragma once

#include "game/scenes/context/screen_context.h"

namespace delvewick::scenes {

/// How long it takes to come out into daylight, before a won game's score is shown.
inline constexpr double daylight_seconds = 8.5;

/// The last steps to the way out, as the sun floods in, and then `picture` under a title and a line.
void draw_daylight(const ScreenContext& context, const ui::Painter& painter, double seconds,
                   const std::string& picture, const std::string& title, const std::string& line);

}  // namespace delvewick::scenes
