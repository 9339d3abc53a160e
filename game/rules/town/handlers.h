#pragma once

#include "game/rules/model/commands.h"
#include "game/rules/model/play.h"
#include "game/rules/model/refusal.h"

// The commands that this folder carries out. rules.h says what `check` and `perform` promise.
namespace delvewick::game {

// services.cpp
MaybeRefusal check(Situation situation, const Buy& command);
void perform(Play& play, const Buy& command);
MaybeRefusal check(Situation situation, const Sell& command);
void perform(Play& play, const Sell& command);
MaybeRefusal check(Situation situation, const RestAtInn& command);
void perform(Play& play, const RestAtInn& command);
MaybeRefusal check(Situation situation, const VisitTemple& command);
void perform(Play& play, const VisitTemple& command);

// training.cpp
MaybeRefusal check(Situation situation, const Retrain& command);
void perform(Play& play, const Retrain& command);
MaybeRefusal check(Situation situation, const BuyLesson& command);
void perform(Play& play, const BuyLesson& command);
MaybeRefusal check(Situation situation, const Reforge& command);
void perform(Play& play, const Reforge& command);

// guild.cpp
MaybeRefusal check(Situation situation, const CreateHero& command);
void perform(Play& play, const CreateHero& command);
MaybeRefusal check(Situation situation, const Enlist& command);
void perform(Play& play, const Enlist& command);
MaybeRefusal check(Situation situation, const Bench& command);
void perform(Play& play, const Bench& command);
MaybeRefusal check(Situation situation, const Dismiss& command);
void perform(Play& play, const Dismiss& command);
MaybeRefusal check(Situation situation, const ChangeClass& command);
void perform(Play& play, const ChangeClass& command);

}  // namespace delvewick::game
