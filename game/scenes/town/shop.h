#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// The town's shop or, in the dungeon, the trader at hand.
void open_shop(PlayContext& context);

}  // namespace delvewick::scenes
