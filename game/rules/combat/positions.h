#pragma once

#include <vector>

#include "game/rules/model/orders.h"
#include "game/rules/model/play.h"

// Heroes changing places in a fight.
namespace delvewick::game {

/// Carries out the swaps among the orders, which follow their heroes to their new places.
void make_swaps(Play& play, std::vector<Order>& orders);

/// Moves the heroes whom effects have shifted in this round.
void make_shifts(Play& play);

/// Puts the heroes back as they stood when the fight began.
void restore_marching_order(Play& play);

}  // namespace delvewick::game
