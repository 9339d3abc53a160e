#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// Offers relics that the party neither has nor has on offer, if there are any left.
void offer_relics(Play& play);

}  // namespace delvewick::game
