#pragma once

#include "game/rules/model/play.h"

#include "engine/dungeon/mechanisms.h"

// What happens when the party enters a cell, by any means.
namespace delvewick::game {

/// Works mechanisms, takes gold, wakes a waystone, and tells of whatever else is here.
void visit_current_cell(Play& play, Touch::Kind how = Touch::Kind::arrive);

/// Whether PickUp would take anything besides the goal.
bool can_take_something(Situation situation);

}  // namespace delvewick::game
