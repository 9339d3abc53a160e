#pragma once

#include "game/scenes/context/screen_context.h"

namespace delvewick::scenes {

// Pages that are only read.

void open_help(ScreenContext& context);
void open_history(ScreenContext& context);

}  // namespace delvewick::scenes
