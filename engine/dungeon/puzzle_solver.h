#pragma once

#include <optional>
#include <vector>

#include "engine/dungeon/puzzle_rules.h"

// Solutions and hints, from any state of a room. They use only what can be seen in it.
namespace delvewick {

struct SolutionStep {
  /// The state before the action.
  PuzzleState from;
  PuzzleAction action;
  /// Otherwise it is a plain step.
  bool is_move = false;
};

/// The fewest moves, and then the fewest plain steps, that solve the room without being caught or answering
/// wrongly. If there is no such way from `state`, it starts with a reset. Nullopt if the room is broken.
std::optional<std::vector<SolutionStep>> solve_puzzle(const Puzzle& puzzle, PuzzleState state);

struct PuzzleHint {
  /// The first move of the solution, or its last step if only walking is left.
  SolutionStep next;
  /// The part that it uses, if any. It points into the puzzle.
  const PuzzlePart* part = nullptr;
  /// Including `next`. It is 0 if only walking is left.
  int moves_left = 0;
};

std::optional<PuzzleHint> hint_for(const Puzzle& puzzle, PuzzleState state);

}  // namespace delvewick
