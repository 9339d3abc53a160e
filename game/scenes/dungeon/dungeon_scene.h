#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

ScenePointer dungeon_scene(PlayContext& context, SceneEntry entry);

}  // namespace delvewick::scenes
