#pragma once

#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

ScenePointer town_scene(Stage& stage);

}  // namespace delvewick::scenes
