#pragma once

#include <string>

#include "game/rules/model/situation.h"

namespace delvewick::designer {

/// Changes a preview's game so that a name in a condition has that value, or comes as near as a party can.
void assume(const game::Content& content, game::State& state, const std::string& name, int value);

}  // namespace delvewick::designer
