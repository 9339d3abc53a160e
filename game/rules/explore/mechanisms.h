#pragma once

#include "engine/dungeon/mechanisms.h"
#include "game/rules/model/play.h"

namespace delvewick::game {

/// Takes a key, throws a switch and runs a trigger, as `result_of` decides, and tells what the party notices.
void work_mechanisms(Play& play, const Touch& touch);

/// Gives the party's level new flags, as an event does, and tells what the party notices.
void change_progress(Play& play, Progress progress);

}  // namespace delvewick::game
