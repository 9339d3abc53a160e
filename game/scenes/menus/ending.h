#pragma once

#include "game/scenes/screen/screen.h"

namespace delvewick::scenes {

/// Shows how the game ended, and enters it in the hall of fame.
ScenePointer ending_scene(SceneContext& context);

void open_hall_of_fame(SceneContext& context);

}  // namespace delvewick::scenes
