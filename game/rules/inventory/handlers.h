#pragma once

#include "game/rules/model/commands.h"
#include "game/rules/model/play.h"
#include "game/rules/model/refusal.h"

// The commands that this folder carries out. rules.h says what `check` and `perform` promise.
namespace delvewick::game {

// gear.cpp
Objection check(Situation now, const Equip& command);
void perform(Play& play, const Equip& command);
Objection check(Situation now, const Unequip& command);
void perform(Play& play, const Unequip& command);
Objection check(Situation now, const Drop& command);
void perform(Play& play, const Drop& command);
Objection check(Situation now, const Identify& command);
void perform(Play& play, const Identify& command);
Objection check(Situation now, const SwapHeroes& command);
void perform(Play& play, const SwapHeroes& command);

// equip_best.cpp
Objection check(Situation now, const EquipBest& command);
void perform(Play& play, const EquipBest& command);

}  // namespace delvewick::game
