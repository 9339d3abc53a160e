#pragma once

#include "engine/story/known_ids.h"
#include "game/content/content.h"

namespace delvewick::game {

/// All that an action or a condition can name, but for the story's own ids.
story::KnownIds game_ids(const Content& content);

}  // namespace delvewick::game
