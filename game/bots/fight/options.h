#pragma once

#include "engine/core/random.h"
#include "game/bots/fight/move.h"
#include "game/bots/judgement/handicaps.h"

namespace delvewick::sim {

/// For each hero, the moves that are worth weighing; none for one who cannot act. The first is a guard. The
/// rest may still be refused. `seen` is what the field was read from, and the `dice` are the bot's own.
std::vector<std::vector<Move>> options_for(game::Situation situation, game::Situation seen,
                                           const Field& field, Handicaps without, Random& dice);

}  // namespace delvewick::sim
