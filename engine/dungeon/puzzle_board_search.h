#pragma once

#include <optional>
#include <vector>

#include "engine/dungeon/puzzle_board.h"

// Searches of a board, cell by cell.
namespace delvewick::puzzle {

struct BoardStep {
  BoardState from;
  PuzzleAction action;
  bool is_move = false;
};

/// The fewest moves, and then the fewest plain steps, without being caught or answering wrongly.
std::optional<std::vector<BoardStep>> best_solution(const Board& board, BoardState from);

/// The first state that play can reach from which the room cannot be solved, or its entrance cannot be
/// reached. A reset is not counted on for either.
struct StuckState {
  BoardState state;
  bool can_be_solved = false;
};
std::optional<StuckState> find_stuck_state(const Board& board);

}  // namespace delvewick::puzzle
