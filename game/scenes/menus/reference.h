#pragma once

#include "game/scenes/shell/scene_context.h"

namespace delvewick::scenes {

// Pages that are only read.

void open_help(SceneContext& context);
void open_history(SceneContext& context);
void open_bestiary(SceneContext& context);

}  // namespace delvewick::scenes
