#pragma once

#include "engine/core/random.h"
#include "game/bots/judgement/handicaps.h"
#include "game/rules/model/commands.h"
#include "game/rules/model/situation.h"

namespace delvewick::sim {

/// A careful player's orders: those that together leave the least harm to expect, with a try at flight if all
/// is lost. The `dice` are the bot's own, and pick targets when it goes without choosing them.
game::FightRound plan_round(game::Situation situation, Handicaps without, Random& dice);

/// A first-time player's: the most damage to the nearest rank, healing for those about to fall, and an answer
/// only to a big move that is about to land hard.
game::FightRound novice_round(game::Situation situation, Handicaps without, Random& dice);

}  // namespace delvewick::sim
