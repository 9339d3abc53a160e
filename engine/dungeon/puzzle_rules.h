#pragma once

#include <optional>
#include <vector>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

// The only rule for what happens inside an unsolved puzzle room. The game, the solver, the proof, the routes,
// the bots and the workbench all call `play_puzzle`. A solved room is plain floor, and needs no rule.
namespace delvewick {

/// The state of a room's parts, below 256. Read it with the functions at the end of this file.
using PuzzleSetting = int;

struct PuzzleState {
  /// Where the party stands.
  Cell cell;
  PuzzleSetting setting = 0;
  auto operator<=>(const PuzzleState&) const = default;
};

struct PuzzleAction {
  /// `use` works the part in the party's cell. `reset` puts the party and the parts back to the start.
  enum class Kind : std::uint8_t { step, use, wait, reset };
  Kind kind = Kind::step;
  /// Only for a step.
  Direction way = Direction::north;
  bool operator==(const PuzzleAction&) const = default;
};

enum class PuzzleResult : std::uint8_t {
  /// Nothing changed: the way is blocked, or there is nothing to use or to wait for.
  nothing,
  /// A plain step, which changed no part.
  walked,
  /// A pull, a turn, a lift, a putting down, a slide, a reset, or something that made the sentinel move.
  moved,
  /// The party stepped out by the entrance, and the parts are back at the start.
  left,
  /// The sentinel reached the party. Both are back at the start.
  caught,
  /// The answer to the clues was wrong, and the parts are back at the start.
  wrong,
  solved,
};

struct PuzzleOutcome {
  PuzzleResult result = PuzzleResult::nothing;
  PuzzleState state;
  /// The cells that the party entered, in order: one for a step, perhaps more for a slide.
  std::vector<Cell> path;
  /// The cells that the sentinel then entered: at most two.
  std::vector<Cell> sentinel_path;
  /// The part that was used, or tried in vain. It points into the puzzle.
  const PuzzlePart* part = nullptr;
};

/// The entrance cell, with the parts as they begin.
PuzzleState start_of(const Puzzle& puzzle);

/// `state.cell` must be in the room. For a step out by the entrance, the caller checks the maze's door.
PuzzleOutcome play_puzzle(const Puzzle& puzzle, PuzzleState state, PuzzleAction action);

const Puzzle* puzzle_at(const Level& level, Cell cell);
const Puzzle* unsolved_puzzle_at(const Level& level, Cell cell, const Progress& progress);

// A room keeps its state in `Progress`, under its flag and two counters that are named after it.
bool is_solved(const Puzzle& puzzle, const Progress& progress);
PuzzleSetting setting_of(const Puzzle& puzzle, const Progress& progress);
void record_outcome(const Puzzle& puzzle, const PuzzleOutcome& outcome, Progress& progress);
void reset_puzzle(const Puzzle& puzzle, Progress& progress);
void mark_solved(const Puzzle& puzzle, Progress& progress);
/// For a party that steps in from outside. By the far door it stands on the goal, which solves the room.
/// By the entrance it finds the parts as they begin, however it left them.
void enter_puzzle(const Puzzle& puzzle, Cell cell, Progress& progress);

const PuzzlePart* part_at(const Puzzle& puzzle, Cell cell);
/// A lever is pulled, a plate has a stone, a mirror stands like `\`, or a statue is marked as honest.
bool is_on(const Puzzle& puzzle, const PuzzlePart& part, PuzzleSetting setting);
bool is_open(const Puzzle& puzzle, const PuzzleGate& gate, PuzzleSetting setting);
bool is_carrying_stone(const Puzzle& puzzle, PuzzleSetting setting);
bool is_ice(const Puzzle& puzzle, Cell cell);
/// Nullopt if the room has none.
std::optional<Cell> sentinel_cell(const Puzzle& puzzle, PuzzleSetting setting);
/// The signs of the levers that have been pulled for an order, first to last.
std::vector<int> pulls_so_far(const Puzzle& puzzle, PuzzleSetting setting);

/// Each cell that the beam crosses, with the side that it leaves by. The last is a piece of the outer wall.
/// Empty if the room has no lamp.
std::vector<EdgeId> beam_of(const Puzzle& puzzle, PuzzleSetting setting);

}  // namespace delvewick
