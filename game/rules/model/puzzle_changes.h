#pragma once

#include <cstdint>

#include "engine/core/names.h"

namespace delvewick::game {

/// What a PuzzleChanged event tells of.
enum class PuzzleChange : std::uint8_t {
  entered,
  left,
  lever_pulled,
  stone_lifted,
  stone_placed,
  mirror_turned,
  marked_honest,
  unmarked,
  answer_cleared,
  gates_opened,
  gates_shut,
  gates_swapped,
  waited,
  caught,
  wrong_answer,
  reset,
  solved,
  /// After `solved`, when the party is not on the goal.
  prize_waits,
  bypassed,
};
constexpr auto names_of(PuzzleChange) {
  return names("entered", "left", "lever_pulled", "stone_lifted", "stone_placed", "mirror_turned",
               "marked_honest", "unmarked", "answer_cleared", "gates_opened", "gates_shut", "gates_swapped",
               "waited", "caught", "wrong_answer", "reset", "solved", "prize_waits", "bypassed");
}

}  // namespace delvewick::game
