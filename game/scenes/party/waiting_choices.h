#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// Opens the screen for a relic or a level that the player has not been offered yet, once any banner has had
/// time to be read. For a scene to call while it is idle.
void offer_new_choices(PlayContext& context);

}  // namespace delvewick::scenes
