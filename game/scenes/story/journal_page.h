#pragma once

#include "game/scenes/context/screen_context.h"

namespace delvewick::scenes {

/// What to do next, over the party's quests, its clues and the story so far.
void open_journal(ScreenContext& context);

}  // namespace delvewick::scenes
