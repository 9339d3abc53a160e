#pragma once

#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

void open_options(Stage& stage);

}  // namespace delvewick::scenes
