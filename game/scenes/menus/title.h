#pragma once

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

ScenePointer title_scene(AppContext& context);

}  // namespace delvewick::scenes
