#pragma once

#include "engine/dungeon/puzzle_board.h"

namespace delvewick::puzzle {

/// Of the best solution.
int plain_steps_of(const Board& board);

/// Moves levers and plates within their chambers, and gates along their railings, wherever that saves steps,
/// until there are no more than `enough`. The graph of situations stays as it is.
void shorten_walk(Board& board, int enough);

}  // namespace delvewick::puzzle
