#pragma once

#include "game/rules/orders.h"
#include "game/rules/play/play.h"
#include "game/rules/refusal.h"

// Spells and items, in a fight or out of one.
namespace delvewick::game {

Objection why_not_cast(Situation now, int hero, const SpellId& spell, int target);
void cast(Play& play, int hero, const SpellId& spell, int target);

Objection why_not_use(Situation now, int hero, const ItemPlace& place, int target);
void use_item(Play& play, int hero, const ItemPlace& place, int target);

/// How many more times a stack or a wand can be used.
int uses_left(const Content& content, const Item& item);

}  // namespace delvewick::game
