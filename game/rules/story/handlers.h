#pragma once

#include "game/rules/model/commands.h"
#include "game/rules/model/play.h"

namespace delvewick::game {

MaybeRefusal check(Situation situation, const Choose& command);
void perform(Play& play, const Choose& command);
MaybeRefusal check(Situation situation, const SkipEvent& command);
void perform(Play& play, const SkipEvent& command);
MaybeRefusal check(Situation situation, const TalkTo& command);
void perform(Play& play, const TalkTo& command);

}  // namespace delvewick::game
