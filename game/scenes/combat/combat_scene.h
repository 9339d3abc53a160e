#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// `opening` is the report from its FightBegan on; empty when a saved fight is resumed.
ScenePointer combat_scene(PlayContext& context, CommandReport opening);

}  // namespace delvewick::scenes
