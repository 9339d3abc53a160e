#pragma once

#include "game/rules/play/play.h"

namespace delvewick::game {

/// Nothing once its fuel is gone.
int radius_of(const Content& content, const Item& light);

/// The place in the bag of a known, uncursed light that outshines the one in use.
std::optional<int> brighter_light(Situation now);

/// Lights one from the bag, and puts the old one there. The caller has seen that there is room.
void equip_light(Play& play, int index);

/// Burns a turn's fuel. A light that dies is refilled or replaced from the bag, if it can be.
void burn_light(Play& play);

bool needs_oil(Situation now);
void refuel(Play& play, int turns);

}  // namespace delvewick::game
