#pragma once

#include "game/rules/model/commands.h"
#include "game/rules/model/play.h"
#include "game/rules/model/refusal.h"

// The commands that this folder carries out. rules.h says what `check` and `perform` promise.
namespace delvewick::game {

// gear.cpp
MaybeRefusal check(Situation situation, const Equip& command);
void perform(Play& play, const Equip& command);
MaybeRefusal check(Situation situation, const Unequip& command);
void perform(Play& play, const Unequip& command);
MaybeRefusal check(Situation situation, const Drop& command);
void perform(Play& play, const Drop& command);
MaybeRefusal check(Situation situation, const Identify& command);
void perform(Play& play, const Identify& command);
MaybeRefusal check(Situation situation, const SwapHeroes& command);
void perform(Play& play, const SwapHeroes& command);

// equip_best.cpp
MaybeRefusal check(Situation situation, const EquipBest& command);
void perform(Play& play, const EquipBest& command);

}  // namespace delvewick::game
