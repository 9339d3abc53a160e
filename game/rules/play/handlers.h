#pragma once

#include "game/rules/commands.h"
#include "game/rules/play/play.h"
#include "game/rules/refusal.h"

// Each command has a `perform`, which cannot fail, and, if it can be refused, a `check`, which cannot change
// anything. So a refused command changes nothing. Both are called only in the right phase.
namespace delvewick::game {

// explore/walking.cpp
Objection check(Situation now, const Step& command);
void perform(Play& play, const Step& command);
void perform(Play& play, const Face& command);
Objection check(Situation now, const WriteNote& command);
void perform(Play& play, const WriteNote& command);

// explore/doors.cpp
Objection check(Situation now, const ToggleDoor& command);
void perform(Play& play, const ToggleDoor& command);
Objection check(Situation now, const ForceDoor& command);
void perform(Play& play, const ForceDoor& command);

// explore/searching.cpp
void perform(Play& play, const Search& command);

// explore/traps.cpp
Objection check(Situation now, const DisarmTrap& command);
void perform(Play& play, const DisarmTrap& command);

// explore/travel.cpp
Objection check(Situation now, const Descend& command);
void perform(Play& play, const Descend& command);
Objection check(Situation now, const Ascend& command);
void perform(Play& play, const Ascend& command);
Objection check(Situation now, const EnterDungeon& command);
void perform(Play& play, const EnterDungeon& command);
Objection check(Situation now, const Warp& command);
void perform(Play& play, const Warp& command);
void perform(Play& play, const RevealLevel& command);

// explore/using.cpp
Objection check(Situation now, const Use& command);
void perform(Play& play, const Use& command);
Objection check(Situation now, const Talk& command);
void perform(Play& play, const Talk& command);

// explore/pickups.cpp
Objection check(Situation now, const PickUp& command);
void perform(Play& play, const PickUp& command);

// explore/camp.cpp
Objection check(Situation now, const Camp& command);
void perform(Play& play, const Camp& command);

// explore/chests.cpp
Objection check(Situation now, const InspectChest& command);
void perform(Play& play, const InspectChest& command);
Objection check(Situation now, const DisarmChest& command);
void perform(Play& play, const DisarmChest& command);
void perform(Play& play, const OpenChest& command);
void perform(Play& play, const LeaveChest& command);

// powers/casting.cpp
Objection check(Situation now, const CastSpell& command);
void perform(Play& play, const CastSpell& command);
Objection check(Situation now, const UseItem& command);
void perform(Play& play, const UseItem& command);

// powers/heal_party.cpp
Objection check(Situation now, const HealParty& command);
void perform(Play& play, const HealParty& command);

// inventory/gear.cpp
Objection check(Situation now, const Equip& command);
void perform(Play& play, const Equip& command);
Objection check(Situation now, const Unequip& command);
void perform(Play& play, const Unequip& command);
Objection check(Situation now, const Drop& command);
void perform(Play& play, const Drop& command);
Objection check(Situation now, const Identify& command);
void perform(Play& play, const Identify& command);

// inventory/equip_best.cpp
Objection check(Situation now, const EquipBest& command);
void perform(Play& play, const EquipBest& command);

// combat/round.cpp
Objection check(Situation now, const FightRound& command);
void perform(Play& play, const FightRound& command);

// town/services.cpp
Objection check(Situation now, const Buy& command);
void perform(Play& play, const Buy& command);
Objection check(Situation now, const Sell& command);
void perform(Play& play, const Sell& command);
Objection check(Situation now, const RestAtInn& command);
void perform(Play& play, const RestAtInn& command);
Objection check(Situation now, const VisitTemple& command);
void perform(Play& play, const VisitTemple& command);

// town/guild.cpp
Objection check(Situation now, const CreateHero& command);
void perform(Play& play, const CreateHero& command);
Objection check(Situation now, const Enlist& command);
void perform(Play& play, const Enlist& command);
Objection check(Situation now, const Bench& command);
void perform(Play& play, const Bench& command);
Objection check(Situation now, const Dismiss& command);
void perform(Play& play, const Dismiss& command);
Objection check(Situation now, const ChangeClass& command);
void perform(Play& play, const ChangeClass& command);
Objection check(Situation now, const SwapHeroes& command);
void perform(Play& play, const SwapHeroes& command);

// play/endings.cpp
void perform(Play& play, const Retire& command);

}  // namespace delvewick::game
