#pragma once

#include "game/rules/play/play.h"

// What happens when the party enters a cell, by any means.
namespace delvewick::game {

/// Takes a key and throws a switch.
void work_mechanisms(Play& play);

/// Works mechanisms, takes gold, wakes a waystone, and tells of whatever else is here.
void visit_current_cell(Play& play);

/// Whether PickUp would take anything besides the Amulet.
bool can_take_something(Situation now);

}  // namespace delvewick::game
