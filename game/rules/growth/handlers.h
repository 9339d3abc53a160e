#pragma once

#include "game/rules/model/commands.h"
#include "game/rules/model/play.h"
#include "game/rules/model/refusal.h"

// The commands that this folder carries out. rules.h says what `check` and `perform` promise.
namespace delvewick::game {

// level_choices.cpp
MaybeRefusal check(Situation situation, const TakeTalent& command);
void perform(Play& play, const TakeTalent& command);
MaybeRefusal check(Situation situation, const SpendAttributePoint& command);
void perform(Play& play, const SpendAttributePoint& command);
MaybeRefusal check(Situation situation, const TakeRecommended& command);
void perform(Play& play, const TakeRecommended& command);

// relics.cpp
MaybeRefusal check(Situation situation, const TakeRelic& command);
void perform(Play& play, const TakeRelic& command);

}  // namespace delvewick::game
