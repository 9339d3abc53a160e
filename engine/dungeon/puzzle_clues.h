#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/dungeon/puzzle.h"

// What clues mean, and what follows from them.
namespace delvewick {

/// For each sign from 0: its lever's turn, from 0, or 1 if its statue is honest and 0 if it lies.
using RiddleAnswer = std::vector<int>;

Riddle riddle_of(ClueForm form);
/// How many signs a clue of that form names.
int signs_in(ClueForm form);
/// How many levers or statues the room has.
int riddle_size(const Puzzle& puzzle);

bool clue_fits(const Clue& clue, std::span<const int> answer);
/// The answers that fit every clue. A sound room has exactly one.
std::vector<RiddleAnswer> answers_to(Riddle riddle, int size, std::span<const Clue> clues);

/// One lever's turn or one statue's honesty, as it becomes certain.
struct Deduction {
  int sign = 0;
  int value = 0;
  /// The index of the clue that settles it. Nullopt if striking out has stalled and it must be supposed.
  std::optional<int> clue;
};

/// Every sign, in the order in which striking out by one clue at a time settles them. Empty unless there is
/// exactly one answer.
std::vector<Deduction> deductions_from(Riddle riddle, int size, std::span<const Clue> clues);

}  // namespace delvewick
