#pragma once

#include <optional>

#include "engine/raycaster/material.h"
#include "game/view/input/puzzle_motion.h"
#include "game/view/input/view_input.h"

namespace delvewick::view {

/// A puzzle as one frame shows it, in the view or on a map.
struct ShownPuzzle {
  ShownPuzzle(const Puzzle& room, const Progress& state, const PuzzleMotion* moving);

  /// From 0 for off, or shut, to 1.
  float share_on(const PuzzlePart& part) const;
  float share_open(const PuzzleGate& gate) const;
  /// The middle of the sentinel, in the level's cells. The room must have one.
  raycaster::Vec2 sentinel_place() const;

  const Puzzle& puzzle;
  /// Null unless it is about this room.
  const PuzzleMotion* motion = nullptr;
  PuzzleSetting setting = 0;
  PuzzleSetting before = 0;
  float progress = 1;
  /// 1 until the room is solved, and 0 once its railings have sunk and its gates risen.
  float presence = 1;
};

}  // namespace delvewick::view
