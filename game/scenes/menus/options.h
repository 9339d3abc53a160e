#pragma once

#include "game/scenes/shell/scene_context.h"

namespace delvewick::scenes {

void open_options(SceneContext& context);

}  // namespace delvewick::scenes
