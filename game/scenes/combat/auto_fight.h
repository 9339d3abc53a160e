#pragma once

#include <span>
#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// Whether auto-fight may repeat an order. Others would waste potions and spell points, or keep
/// answering a threat that has passed.
bool is_repeatable(const game::Content& content, const game::Order& order);

/// The message for why auto-fight should stop after this round. Empty if it can go on.
std::string reason_to_stop_auto_fight(const ViewContext& context, const CommandReport& round);

/// Why a careful player would look again before giving these orders: a big move that they do not answer, or a
/// hero who could die. Empty if there is no reason.
std::string reason_to_look_again(const ViewContext& context, std::span<const game::Order> orders);

}  // namespace delvewick::scenes
