#pragma once

#include "game/rules/model/orders.h"
#include "game/rules/model/play.h"

// Each returns the result of the fight if it is over.
namespace delvewick::game {

/// All that comes before the first orders: reactions, any ambush, and the first intents.
std::optional<FightResult> open_fight(Play& play);

/// With one order for each hero.
std::optional<FightResult> play_round(Play& play, std::vector<Order> orders);

}  // namespace delvewick::game
