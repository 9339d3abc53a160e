#pragma once

#include <span>

#include "game/rules/model/play.h"

// The actions that change the party or its level, and that no proof follows.
namespace delvewick::game {

/// Passes over any other action, and one with an unknown id. `hero` is whom it means by "hero".
void apply_action(Play& play, const TriggerAction& action, int hero);

/// Starts the one fight that the `fight` actions among these make, if the party can fight here.
void start_fight_of(Play& play, std::span<const TriggerAction> actions);

/// As much as the party has.
void give_up_gold(Play& play, int coins);
void give_up_items(Play& play, const ItemId& kind, int count);

}  // namespace delvewick::game
