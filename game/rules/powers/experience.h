#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// For each standing hero, who gains any levels that it earns.
void award_experience(Play& play, int amount);

}  // namespace delvewick::game
