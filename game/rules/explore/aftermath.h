#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// Hands out the spoils, or puts the monsters who are left back on the map.
void end_fight(Play& play, FightResult result);

}  // namespace delvewick::game
