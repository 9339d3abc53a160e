#pragma once

#include "game/rules/model/orders.h"
#include "game/rules/model/play.h"

// Each returns the result of the fight if it is over.
namespace delvewick::game {

/// The monsters' free round against a party that they have surprised.
std::optional<FightResult> play_ambush(Play& play);

/// With one order for each hero.
std::optional<FightResult> play_round(Play& play, std::vector<Order> orders);

}  // namespace delvewick::game
