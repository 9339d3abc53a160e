#pragma once

#include "game/scenes/context/play_context.h"
#include "game/scenes/screen/page.h"

namespace delvewick::scenes {

/// Fills the shop's page with what the party wears, and what the smith could make of each.
void list_reforging(PlayContext& context, Page& page);

}  // namespace delvewick::scenes
