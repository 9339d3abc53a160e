#pragma once

#include "game/rules/model/orders.h"
#include "game/rules/model/play.h"

namespace delvewick::game {

/// Carries out an order as well as the round so far allows.
void execute_order(Play& play, int hero, const Order& order);

}  // namespace delvewick::game
