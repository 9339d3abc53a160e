#pragma once

#include "game/scenes/shell/scene_context.h"

namespace delvewick::scenes {

/// The town's shop or, in the dungeon, the trader at hand.
void open_shop(SceneContext& context);

}  // namespace delvewick::scenes
