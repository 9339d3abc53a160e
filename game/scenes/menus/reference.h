#pragma once

#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

// Pages that are only read.

void open_help(Stage& stage);
void open_history(Stage& stage);
void open_bestiary(Stage& stage);

}  // namespace delvewick::scenes
