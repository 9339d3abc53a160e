#pragma once

#include "game/rules/model/commands.h"
#include "game/rules/model/situation.h"

namespace delvewick::sim {

/// A careful player's orders: for each hero the one worth most for what it costs, or flight if all is lost.
game::FightRound plan_round(game::Situation situation);

}  // namespace delvewick::sim
