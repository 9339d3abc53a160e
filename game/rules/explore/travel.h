#pragma once

#include "game/rules/model/play.h"

// Every way of moving but a step.
namespace delvewick::game {

/// Puts the party on a level that the state already has.
void arrive(Play& play, int depth, Cell cell, TravelMethod by, bool first_visit);

void go_to_town(Play& play, TravelMethod by);
void fall_through_pit(Play& play);
void follow_link(Play& play, FloorLink link, TravelMethod by);
void teleport_at_random(Play& play);

}  // namespace delvewick::game
