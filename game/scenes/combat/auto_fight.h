#pragma once

#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// Whether auto-fight may repeat an order. Other orders would waste potions and spell points.
bool is_repeatable(const game::Content& content, const game::Order& order);

/// The message for why auto-fight should stop after this round. Empty if it can go on.
std::string reason_to_stop_auto_fight(const ViewContext& context, const CommandReport& round);

}  // namespace delvewick::scenes
