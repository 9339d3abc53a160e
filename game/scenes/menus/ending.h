#pragma once

#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

/// Shows how the game ended, and enters it in the hall of fame.
ScenePointer ending_scene(Stage& stage);

void open_hall_of_fame(Stage& stage);

}  // namespace delvewick::scenes
