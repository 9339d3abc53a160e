#pragma once

#include "game/scenes/screen/screen.h"

namespace delvewick::scenes {

ScenePointer title_scene(SceneContext& context);

}  // namespace delvewick::scenes
