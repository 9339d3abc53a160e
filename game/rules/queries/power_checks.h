#pragma once

#include "game/rules/model/orders.h"
#include "game/rules/model/refusal.h"
#include "game/rules/model/situation.h"

// Whether a spell or an item can be used, in a fight or out of one.
namespace delvewick::game {

MaybeRefusal why_not_cast(Situation situation, int hero, const SpellId& spell, int target);

MaybeRefusal why_not_use(Situation situation, int hero, const ItemPlace& place, int target);

/// How many more times a stack or a wand can be used.
int uses_left(const Content& content, const Item& item);

}  // namespace delvewick::game
