#pragma once

#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// What is worth doing round after round. Anything else would waste potions and spell points.
bool is_repeatable(const game::Content& content, const game::Order& order);

/// In words, after a round of a fight that goes on. Empty if it is still the fight that the player left.
std::string reason_to_stop_auto_fight(const ViewContext& context, const CommandReport& round);

}  // namespace delvewick::scenes
