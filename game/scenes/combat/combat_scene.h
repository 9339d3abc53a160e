#pragma once

#include "game/scenes/screen/screen.h"
#include "game/scenes/shell/flow.h"

namespace delvewick::scenes {

/// `opening` is the report from its FightBegan on; empty when a saved fight is resumed.
ScenePointer combat_scene(SceneContext& context, CommandReport opening);

}  // namespace delvewick::scenes
