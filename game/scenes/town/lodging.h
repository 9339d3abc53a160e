#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

void open_inn(PlayContext& context);
void open_temple(PlayContext& context);

}  // namespace delvewick::scenes
