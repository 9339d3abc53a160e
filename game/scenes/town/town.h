#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

ScenePointer town_scene(PlayContext& context);

}  // namespace delvewick::scenes
