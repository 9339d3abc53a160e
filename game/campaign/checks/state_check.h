#pragma once

#include "game/content/content.h"
#include "game/rules/model/state.h"

namespace delvewick::game {

/// Whether the content has every monster and item that the level names.
Result<> check_level(const Content& content, const Level& level);

/// Whether a state from outside holds all that the rules take for granted: known ids, places on the map,
/// and parts that agree with each other. Single numbers are held to their limits as they are read.
Result<> check_state(const Content& content, const State& state);

}  // namespace delvewick::game
