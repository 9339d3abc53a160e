#pragma once

#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

/// The town's shop or, in the dungeon, the trader at hand.
void open_shop(Stage& stage);

}  // namespace delvewick::scenes
