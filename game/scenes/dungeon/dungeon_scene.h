#pragma once

#include "game/scenes/shell/flow.h"
#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

ScenePointer dungeon_scene(SceneContext& context, SceneEntry entry);

}  // namespace delvewick::scenes
