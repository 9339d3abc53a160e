#pragma once

#include "game/rules/situation.h"

namespace delvewick::game {

/// The chance, in percent, that monsters find a camp made where the party stands.
int camp_ambush_chance(Situation now);

}  // namespace delvewick::game
