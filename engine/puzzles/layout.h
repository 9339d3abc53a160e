#pragma once

#include "engine/core/random.h"
#include "engine/dungeon/puzzle_board.h"

// Furnishing a puzzle so that it reads well from its door. Each function takes one that has its family,
// grade, area and entrance, and its goal too if it has an exit.
namespace delvewick::puzzle {

void lay_out_board(Puzzle& puzzle, const Board& board, Random& random);

/// The levers or statues stand in a row that faces the door, and the goal is caged at one side.
void lay_out_riddle(Puzzle& puzzle, Random& random);

}  // namespace delvewick::puzzle
