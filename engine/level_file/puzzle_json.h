#pragma once

#include <vector>

#include "engine/dungeon/puzzle.h"
#include "engine/level_file/cell_json.h"

namespace delvewick {

/// In one level. It bounds the work of the proof, which searches each room.
inline constexpr std::size_t most_puzzles = 64;

JsonValue puzzle_list(const std::vector<Puzzle>& puzzles);
/// Reads a level's `puzzles`, if it has any.
std::vector<Puzzle> read_puzzles(JsonNode level, const Maze& maze);

}  // namespace delvewick
