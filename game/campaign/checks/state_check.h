#pragma once

#include "game/content/content.h"
#include "game/rules/model/state.h"

namespace delvewick::game {

/// Whether the content has every monster and item that the level names.
Result<> check_level(const Content& content, const Level& level);

/// Checks everything that the rules assume of a loaded state: known ids, positions on the map, and
/// consistency between parts. Single numbers are range-checked earlier, as they are read.
Result<> check_state(const Content& content, const State& state);

}  // namespace delvewick::game
