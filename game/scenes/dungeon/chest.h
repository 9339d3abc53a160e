#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// Asks what to do about the chest that the party stands at.
void open_chest(PlayContext& context);

}  // namespace delvewick::scenes
