#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// The oldest offer that waits, or with none, the relics that the party has.
void open_relics(PlayContext& context);

}  // namespace delvewick::scenes
