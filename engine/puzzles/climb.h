#pragma once

#include <optional>

#include "engine/puzzles/mutations.h"

namespace delvewick::puzzle {

/// A board of the frame's grade, with no idle part. It is found by hill climbing from random sketches.
/// Returns nullopt if a fixed amount of work finds none.
std::optional<Board> climb_to_grade(const Frame& frame, Random& random);

}  // namespace delvewick::puzzle
