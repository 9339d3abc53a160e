#pragma once

#include "game/rules/model/play.h"
#include "game/rules/queries/puzzle_rooms.h"

// The party in an unsolved puzzle room. No turns pass there, so trying things costs neither light nor safety.
namespace delvewick::game {

/// For a party that has come to its cell in any way but a step within a puzzle. It does nothing outside one.
void arrive_in_puzzle(Play& play);
/// Before the party is taken from its cell: the puzzle that it is in, if any, goes back to its start.
void abandon_puzzle(Play& play);

/// A step that stays inside the room.
void step_in_puzzle(Play& play, const PuzzleVisit& visit, Direction way);
void use_in_puzzle(Play& play);

}  // namespace delvewick::game
