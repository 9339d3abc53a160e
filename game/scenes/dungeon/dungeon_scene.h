#pragma once

#include "game/scenes/screen/screen.h"
#include "game/scenes/shell/flow.h"

namespace delvewick::scenes {

ScenePointer dungeon_scene(SceneContext& context, SceneEntry entry);

}  // namespace delvewick::scenes
