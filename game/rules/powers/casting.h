#pragma once

#include "game/rules/model/orders.h"
#include "game/rules/model/play.h"
#include "game/rules/model/refusal.h"
#include "game/rules/queries/power_checks.h"

// Spells, skills and items, in a fight or out of one.
namespace delvewick::game {

void cast(Play& play, int hero, const SpellId& spell, int target);

/// Returns the power that took effect, or null.
const Power* use_item(Play& play, int hero, const ItemPlace& place, int target);

void use_skill(Play& play, int hero, const SkillId& skill, int target);

}  // namespace delvewick::game
