#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// Shows a hint over the dungeon for the next few turns, the first time only. While another is
/// showing, it waits for its next occasion.
void offer_hint(PlayContext& context, TutorialHint hint);

/// Takes the hint away once it has had its turns, or the player has done what it suggests.
void update_hint(PlayContext& context, Action performed);

}  // namespace delvewick::scenes
