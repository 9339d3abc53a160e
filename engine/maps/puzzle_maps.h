#pragma once

#include <string>
#include <vector>

#include "engine/core/grid.h"
#include "engine/dungeon/puzzle.h"
#include "engine/maps/pen.h"

// A puzzle room on maps, as it begins. Signs are lettered from A.
namespace delvewick {

/// Writes on a text map's sheet, where cell x,y is at 2x+1,2y+1.
void write_puzzle(const Puzzle& puzzle, Grid<char>& sheet);

/// Such as "levers, normal: 5 moves, 2 reversals".
std::string puzzle_caption(const Puzzle& puzzle);
/// Such as "A just before C", or "A: B lies".
std::string clue_caption(const Clue& clue);

namespace picture {

/// The pen is at the map's north-west corner, and its unit is one cell.
void draw_puzzle(const Pen& map, const Puzzle& puzzle);
/// The pen is at the middle of the cell.
void draw_puzzle_goal(const Pen& pen);

}  // namespace picture
}  // namespace delvewick
