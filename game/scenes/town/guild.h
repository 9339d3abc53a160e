#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

void open_guild(PlayContext& context);

}  // namespace delvewick::scenes
