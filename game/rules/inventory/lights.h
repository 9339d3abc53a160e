#pragma once

#include "game/rules/model/play.h"
#include "game/rules/queries/items.h"

namespace delvewick::game {

/// Lights one from the bag, and puts the old one there. The caller has seen that there is room.
void equip_light(Play& play, int index);

/// Burns a turn's fuel. A light that dies is refilled or replaced from the bag, if it can be.
void burn_light(Play& play);

void refuel(Play& play, int turns);

}  // namespace delvewick::game
