#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// The talents and attribute points that the party's heroes could take now.
int level_choices_waiting(const ViewContext& context);

/// A hero's paths and attributes: to choose from if a choice waits, and otherwise to plan with.
void open_level_up(PlayContext& context, int hero);
/// For the first hero who has a choice to make.
void open_next_level_up(PlayContext& context);

}  // namespace delvewick::scenes
