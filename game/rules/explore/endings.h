#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// Nobody is left standing: the party wakes in the temple, or in Classic mode lies where it fell.
void handle_party_wipe(Play& play);

void end_game(Play& play, Ending ending);

}  // namespace delvewick::game
