#pragma once

#include "game/rules/model/play.h"

// What the entrance and the waystones do in a campaign that has no town.
namespace delvewick::game {

/// All that the inn and the temple would do, for nothing.
void restore_party(Play& play);

}  // namespace delvewick::game
