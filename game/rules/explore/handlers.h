#pragma once

#include "game/rules/model/commands.h"
#include "game/rules/model/play.h"
#include "game/rules/model/refusal.h"

// The commands that this folder carries out. rules.h says what `check` and `perform` promise.
namespace delvewick::game {

// walking.cpp
Objection check(Situation now, const Step& command);
void perform(Play& play, const Step& command);
void perform(Play& play, const Face& command);
Objection check(Situation now, const WriteNote& command);
void perform(Play& play, const WriteNote& command);

// doors.cpp
Objection check(Situation now, const ToggleDoor& command);
void perform(Play& play, const ToggleDoor& command);
Objection check(Situation now, const ForceDoor& command);
void perform(Play& play, const ForceDoor& command);

// searching.cpp
void perform(Play& play, const Search& command);

// traps.cpp
Objection check(Situation now, const DisarmTrap& command);
void perform(Play& play, const DisarmTrap& command);

// travel.cpp
Objection check(Situation now, const Descend& command);
void perform(Play& play, const Descend& command);
Objection check(Situation now, const Ascend& command);
void perform(Play& play, const Ascend& command);
Objection check(Situation now, const EnterDungeon& command);
void perform(Play& play, const EnterDungeon& command);
Objection check(Situation now, const Warp& command);
void perform(Play& play, const Warp& command);
void perform(Play& play, const RevealLevel& command);

// using.cpp
Objection check(Situation now, const Use& command);
void perform(Play& play, const Use& command);
Objection check(Situation now, const Talk& command);
void perform(Play& play, const Talk& command);

// pickups.cpp
Objection check(Situation now, const PickUp& command);
void perform(Play& play, const PickUp& command);

// camp.cpp
Objection check(Situation now, const Camp& command);
void perform(Play& play, const Camp& command);

// chests.cpp
Objection check(Situation now, const InspectChest& command);
void perform(Play& play, const InspectChest& command);
Objection check(Situation now, const DisarmChest& command);
void perform(Play& play, const DisarmChest& command);
void perform(Play& play, const OpenChest& command);
void perform(Play& play, const LeaveChest& command);

// field_powers.cpp
Objection check(Situation now, const CastSpell& command);
void perform(Play& play, const CastSpell& command);
Objection check(Situation now, const UseItem& command);
void perform(Play& play, const UseItem& command);

// heal_party.cpp
Objection check(Situation now, const HealParty& command);
void perform(Play& play, const HealParty& command);

// encounters.cpp
Objection check(Situation now, const FightRound& command);
void perform(Play& play, const FightRound& command);

// endings.cpp
void perform(Play& play, const Retire& command);

}  // namespace delvewick::game
