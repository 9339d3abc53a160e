#pragma once

#include <string>

#include "game/rules/model/world_events.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

/// "in the east passage", "in a room to the north-west", "in this room".
std::string place_of(const Phrases& phrases, const game::Bearing& bearing);

}  // namespace delvewick::scenes
