#pragma once

#include "game/rules/model/situation.h"

namespace delvewick::game {

/// In a fight, whether a hero's power would plainly do nothing as things stand: healing for the unhurt, sleep
/// for the sleeping. The target must be a legal one.
bool is_wasted(Situation situation, int user, const Power& power, int target);

}  // namespace delvewick::game
