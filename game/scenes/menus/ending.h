#pragma once

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// Shows how the game ended, and enters it in the hall of fame.
ScenePointer ending_scene(AppContext& context);

void open_hall_of_fame(AppContext& context);

}  // namespace delvewick::scenes
