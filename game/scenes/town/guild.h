#pragma once

#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

void open_guild(Stage& stage);

}  // namespace delvewick::scenes
