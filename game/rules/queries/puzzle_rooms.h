#pragma once

#include <optional>

#include "engine/dungeon/puzzle_rules.h"
#include "game/rules/model/refusal.h"
#include "game/rules/model/state.h"

namespace delvewick::game {

/// The party, inside a puzzle that it has not solved.
struct PuzzleVisit {
  const Puzzle& puzzle;
  PuzzleState state;

  PuzzleOutcome after_step(Direction way) const {
    return play_puzzle(puzzle, state, {PuzzleAction::Kind::step, way});
  }
};

/// Nullopt anywhere else, and in town.
std::optional<PuzzleVisit> puzzle_visit(const State& state);

inline bool is_in_unsolved_puzzle(const LevelState& here, Cell cell) {
  return unsolved_puzzle_at(here.level, cell, here.progress) != nullptr;
}

/// The part in the cell ahead, unless a railing or a gate stands between, or else the one in the party's own.
/// Of the two, one that would do nothing gives way, and so does a bell or a tablet.
const PuzzlePart* part_in_reach(const PuzzleVisit& visit, Direction facing);
/// The facing nearest to this one in which the part in the party's own cell is the one in reach.
Direction facing_for_own_part(const PuzzleVisit& visit, Direction facing);

/// What Use does there: it works that part, or waits for the sentinel. The party stays where it is.
PuzzleOutcome outcome_of_use(const PuzzleVisit& visit, Direction facing);

/// Why the room does not let the party step that way, or use what is in reach.
MaybeRefusal why_no_puzzle_step(const PuzzleVisit& visit, Direction way);
MaybeRefusal why_no_puzzle_use(const PuzzleVisit& visit, Direction facing);

/// The first step of the shortest walk to `target` that changes nothing in the room.
std::optional<Direction> plain_step_towards(const PuzzleVisit& visit, Cell target);

}  // namespace delvewick::game
