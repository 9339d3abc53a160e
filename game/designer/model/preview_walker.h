#pragma once

#include <vector>

#include "engine/dungeon/knowledge.h"
#include "engine/dungeon/mechanisms.h"
#include "engine/dungeon/puzzle_rules.h"
#include "game/designer/model/firing_log.h"
#include "game/rules/model/events.h"

namespace delvewick::designer {

/// Walks the level for the workbench's preview. It opens doors, finds secrets, takes keys and operates
/// switches, plates and puzzles, all in a copy of the level. Monsters and traps ignore it.
class PreviewWalker {
 public:
  static constexpr int torch_radius = 4;

  /// Starts at the level's arrival.
  explicit PreviewWalker(Level level);

  /// Restarts on a changed level, keeping its position if that is still floor.
  void follow(Level level);

  const Level& level() const { return level_; }
  const Progress& progress() const { return progress_; }
  /// What it has seen by torchlight, and what it sees now, in reading order.
  const Knowledge& seen() const { return seen_; }
  const std::vector<Cell>& visible() const { return visible_; }
  const Knowledge& everything() const { return everything_; }

  Cell cell() const { return cell_; }
  Direction facing() const { return facing_; }
  /// Does nothing unless the cell is floor.
  void stand_at(Cell cell);
  /// Like `stand_at`, but also turns so that it does not face a wall.
  void drop_in(Cell cell);
  /// For showing a way that is already known: it goes there with those keys and flags, and touches nothing.
  void take_pose(Cell cell, Direction facing, Progress progress);
  /// Does nothing unless the edge is a door.
  void open_door(EdgeId edge);
  /// These return what happened, for the camera to follow.
  game::Events step(Direction way);
  game::Events face(Direction way);
  /// Works the lever or button ahead, or a puzzle's part, or waits for a sentinel. Returns whether there is
  /// one.
  bool use();
  void set_flag(const FlagId& flag, int value);
  /// The switches and triggers that it has worked since the level last changed.
  FiringLog& log() { return log_; }

 private:
  void work(const Touch& touch);
  PuzzleOutcome play(const Puzzle& puzzle, PuzzleAction action);
  void look_around();

  Level level_;
  Progress progress_;
  Knowledge everything_;
  Knowledge seen_;
  std::vector<Cell> visible_;
  Cell cell_;
  Direction facing_;
  FiringLog log_;
};

}  // namespace delvewick::designer
