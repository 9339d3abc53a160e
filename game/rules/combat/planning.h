#pragma once

#include "engine/core/random.h"
#include "game/rules/model/play.h"

// How monsters decide. foes.h carries their decisions out.
namespace delvewick::game {

/// What the rank would choose to do in the coming round. It changes nothing but the dice.
Intent plan_turn(Situation situation, int rank, Random& dice);

/// Gives each rank its intent for the coming round. A big move that is wound up stays as it is.
void plan_intents(Play& play);

/// As a round ends: a rank that is in no state to go on with a wind-up loses it, even if it recovers at once.
void drop_failed_wind_ups(Play& play);

}  // namespace delvewick::game
