#pragma once

#include "game/rules/model/commands.h"
#include "game/rules/model/play.h"
#include "game/rules/model/refusal.h"

// The commands that this folder carries out. rules.h says what `check` and `perform` promise.
namespace delvewick::game {

// walking.cpp
MaybeRefusal check(Situation situation, const Step& command);
void perform(Play& play, const Step& command);
void perform(Play& play, const Face& command);
MaybeRefusal check(Situation situation, const WriteNote& command);
void perform(Play& play, const WriteNote& command);

// doors.cpp
MaybeRefusal check(Situation situation, const ToggleDoor& command);
void perform(Play& play, const ToggleDoor& command);
MaybeRefusal check(Situation situation, const ForceDoor& command);
void perform(Play& play, const ForceDoor& command);

// searching.cpp
void perform(Play& play, const Search& command);

// traps.cpp
MaybeRefusal check(Situation situation, const DisarmTrap& command);
void perform(Play& play, const DisarmTrap& command);

// travel.cpp
MaybeRefusal check(Situation situation, const Descend& command);
void perform(Play& play, const Descend& command);
MaybeRefusal check(Situation situation, const Ascend& command);
void perform(Play& play, const Ascend& command);
MaybeRefusal check(Situation situation, const EnterDungeon& command);
void perform(Play& play, const EnterDungeon& command);
MaybeRefusal check(Situation situation, const Warp& command);
void perform(Play& play, const Warp& command);
void perform(Play& play, const RevealLevel& command);

// using.cpp
MaybeRefusal check(Situation situation, const Use& command);
void perform(Play& play, const Use& command);
MaybeRefusal check(Situation situation, const Talk& command);
void perform(Play& play, const Talk& command);

// pickups.cpp
MaybeRefusal check(Situation situation, const PickUp& command);
void perform(Play& play, const PickUp& command);

// camp.cpp
MaybeRefusal check(Situation situation, const Camp& command);
void perform(Play& play, const Camp& command);

// chests.cpp
MaybeRefusal check(Situation situation, const InspectChest& command);
void perform(Play& play, const InspectChest& command);
MaybeRefusal check(Situation situation, const DisarmChest& command);
void perform(Play& play, const DisarmChest& command);
void perform(Play& play, const OpenChest& command);
void perform(Play& play, const LeaveChest& command);

// field_powers.cpp
MaybeRefusal check(Situation situation, const CastSpell& command);
void perform(Play& play, const CastSpell& command);
MaybeRefusal check(Situation situation, const UseItem& command);
void perform(Play& play, const UseItem& command);

// heal_party.cpp
MaybeRefusal check(Situation situation, const HealParty& command);
void perform(Play& play, const HealParty& command);

// encounters.cpp
MaybeRefusal check(Situation situation, const FightRound& command);
void perform(Play& play, const FightRound& command);
MaybeRefusal check(Situation situation, const Rout& command);
void perform(Play& play, const Rout& command);

// puzzles.cpp
MaybeRefusal check(Situation situation, const ResetPuzzle& command);
void perform(Play& play, const ResetPuzzle& command);
MaybeRefusal check(Situation situation, const BypassPuzzle& command);
void perform(Play& play, const BypassPuzzle& command);

// endings.cpp
void perform(Play& play, const Retire& command);

}  // namespace delvewick::game
