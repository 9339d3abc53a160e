#pragma once

#include "game/rules/play/play.h"

namespace delvewick::game {

/// The monsters' free round against a party that they have surprised.
void play_ambush(Play& play);

}  // namespace delvewick::game
