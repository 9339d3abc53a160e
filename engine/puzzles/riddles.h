#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/random.h"
#include "engine/dungeon/puzzle.h"

namespace delvewick::puzzle {

/// Clues of that grade, with one answer and none to spare.
std::vector<Clue> make_clues(Riddle riddle, PuzzleGrade grade, Random& random);

bool needs_supposition(Riddle riddle, int size, std::span<const Clue> clues);
bool has_spare_clue(Riddle riddle, int size, std::span<const Clue> clues);
/// Equal for two sets of clues that say the same but for their signs.
std::uint64_t logic_of_clues(Riddle riddle, int size, std::span<const Clue> clues);

}  // namespace delvewick::puzzle
