#pragma once

#include <string>

#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// Whether someone might gain by wearing it, but at a cost that only the player can weigh.
bool is_trade_off(const ViewContext& context, const game::Item& item);

/// Names what Equip the best leaves in the bag for that reason. Empty if there is nothing.
std::string trade_offs_left(const ViewContext& context);

}  // namespace delvewick::scenes
