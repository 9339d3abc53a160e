#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// A thief may notice the secret doors of the party's cell and the traps next to it; true sight always does.
void notice_in_passing(Play& play);

}  // namespace delvewick::game
