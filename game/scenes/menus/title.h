#pragma once

#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

ScenePointer title_scene(Stage& stage);

}  // namespace delvewick::scenes
