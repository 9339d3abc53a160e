#pragma once

#include "game/rules/model/commands.h"
#include "game/rules/model/play.h"
#include "game/rules/model/refusal.h"

// The commands that this folder carries out. rules.h says what `check` and `perform` promise.
namespace delvewick::game {

// services.cpp
Objection check(Situation now, const Buy& command);
void perform(Play& play, const Buy& command);
Objection check(Situation now, const Sell& command);
void perform(Play& play, const Sell& command);
Objection check(Situation now, const RestAtInn& command);
void perform(Play& play, const RestAtInn& command);
Objection check(Situation now, const VisitTemple& command);
void perform(Play& play, const VisitTemple& command);

// guild.cpp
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

}  // namespace delvewick::game
