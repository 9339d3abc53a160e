#pragma once

#include "game/rules/model/orders.h"
#include "game/rules/model/refusal.h"
#include "game/rules/model/situation.h"

// Whether a spell or an item can be used, in a fight or out of one.
namespace delvewick::game {

Objection why_not_cast(Situation now, int hero, const SpellId& spell, int target);

Objection why_not_use(Situation now, int hero, const ItemPlace& place, int target);

/// How many more times a stack or a wand can be used.
int uses_left(const Content& content, const Item& item);

}  // namespace delvewick::game
