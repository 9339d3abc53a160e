#pragma once

#include <string_view>

#include "engine/core/result.h"
#include "engine/dungeon/level.h"
#include "engine/puzzles/maker.h"

// Putting single puzzles on levels, outside the generator.
namespace delvewick {

/// "puzzle_1", or the first such name that nothing on the level uses.
FlagId unused_puzzle_flag(const Level& level);

/// Whether the level's goal is out of reach for a party that never enters this room.
bool bars_the_way(const Level& level, const Puzzle& puzzle);

/// Makes `area` a puzzle room, in place of any that is there. The area must be walled in, but for one door or
/// two; the nearer to the arrival is the entrance. It is cleared to bare floor. A key, switch, chest or goal
/// item that it held goes on the puzzle's goal, and if it held none, a chest of gold does.
Result<Level> with_new_puzzle(Level level, const Area& area, PuzzleKind kind, Random& random);

/// A small level with one puzzle room, of that size. A hard room guards a chest, and any other the key to
/// the stairs.
Result<Level> puzzle_level(PuzzleKind kind, std::string_view seed, int width, int height);

}  // namespace delvewick
