#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// The cell, here or ahead, of a chest that is still shut.
std::optional<Cell> shut_chest_in_reach(const State& state);

/// The party turns to a chest on the map, or to one that beaten monsters have left.
void approach_chest(Play& play, Cell cell);
void find_fight_chest(Play& play, bool boss);

}  // namespace delvewick::game
