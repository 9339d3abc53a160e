#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// Explains each of a hero's statuses, skills and talents.
void open_abilities(ScreenContext& context, int hero);

}  // namespace delvewick::scenes
