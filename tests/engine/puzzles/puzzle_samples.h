#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "engine/dungeon/puzzle_rules.h"
#include "engine/puzzles/maker.h"

namespace delvewick {

/// The puzzle of `drawn_puzzle`, with its corner at 0,0 and its door in any wall that `@` touches.
Puzzle puzzle_alone(PuzzleFamily family, std::initializer_list<std::string_view> rows);

/// Plays keys from the start: `n e s w` step, `u` uses, `.` waits and `r` resets. Returns the last outcome.
PuzzleOutcome after_keys(const Puzzle& puzzle, std::string_view keys);

/// Every family at every grade, with both riddles.
std::vector<PuzzleKind> every_puzzle_kind();

/// The four steps, using and waiting.
std::vector<PuzzleAction> every_plain_action();

Level one_puzzle_level(PuzzleKind kind, int seed);

}  // namespace delvewick
