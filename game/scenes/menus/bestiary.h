#pragma once

#include "game/scenes/context/screen_context.h"

namespace delvewick::scenes {

/// The monsters that the player has met in any game: what each does, and how to answer it.
void open_bestiary(ScreenContext& context);

}  // namespace delvewick::scenes
