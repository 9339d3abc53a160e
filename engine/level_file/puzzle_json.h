#pragma once

#include <vector>

#include "engine/dungeon/puzzle.h"
#include "engine/level_file/cell_json.h"

namespace delvewick {

JsonValue puzzle_list(const std::vector<Puzzle>& puzzles);
/// Reads a level's `puzzles`, if it has any.
std::vector<Puzzle> read_puzzles(JsonNode level, const Maze& maze);

}  // namespace delvewick
