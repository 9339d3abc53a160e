#pragma once

#include "game/campaign/campaign.h"
#include "game/scenes/context/viewport.h"

namespace delvewick::scenes {

/// Asks for the art of a depth that the party may soon reach, and starts making its level if need be.
void prepare_depth(Viewport& viewport, const game::Campaign& campaign, int depth);

/// The depth whose stairs are close, or else the next on the way to the goal or back from it.
int likeliest_next_depth(const game::State& state);

}  // namespace delvewick::scenes
