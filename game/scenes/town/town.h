#pragma once

#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

ScenePointer town_scene(SceneContext& context);

}  // namespace delvewick::scenes
