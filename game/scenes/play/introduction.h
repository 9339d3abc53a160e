#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// Logs the name and the line of that depth's district. Does nothing for the town.
void introduce_district(PlayContext& context, int depth);

}  // namespace delvewick::scenes
