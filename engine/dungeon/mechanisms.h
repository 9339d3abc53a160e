#pragma once

#include <optional>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

// The only rule for what keys, switches and triggers change. The game, the proof, the route finder, the bots,
// the workbench and the importers' repair all call it.
namespace delvewick {

/// Something that the party does in a cell.
struct Touch {
  enum class Kind : std::uint8_t {
    /// Arriving by stairs, a teleporter, a fall or magic. It takes a key and throws a switch.
    arrive,
    /// Like `arrive`, but then runs an `enter` trigger.
    step_in,
    use,
  };
  Kind kind = Kind::arrive;
  Cell cell;
  /// The side that is used.
  std::optional<Direction> side;
  /// Whether a `may_set` counts as a `set`, as it does for a level's proof and its routes. In play the
  /// trigger's event decides.
  bool trusts_events = true;

  static Touch arriving(Cell cell) { return {Kind::arrive, cell}; }
  static Touch stepping_into(Cell cell) { return {Kind::step_in, cell}; }
  static Touch using_side(EdgeId edge) { return {Kind::use, edge.cell, edge.side}; }
};

/// The outcome of a touch. It holds pointers into the level.
struct TouchResult {
  const Key* key_taken = nullptr;
  const Switch* switch_thrown = nullptr;
  const Trigger* trigger_run = nullptr;
  /// The new progress, or nullopt if nothing changed.
  std::optional<Progress> progress;
};

/// What an action that names a flag makes of its value, before that is held between 0 and `largest_count`.
int value_after(const TriggerAction& action, int value);

TouchResult result_of(const Level& level, const Progress& before, const Touch& touch);

/// The triggers that the touch tries.
inline std::span<const Trigger> triggers_for(const Level& level, const Touch& touch) {
  return touch.kind == Touch::Kind::arrive ? std::span<const Trigger>{}
                                           : level.triggers.at(touch.cell, touch.side);
}

/// Calls `touch(Touch)` for each part of a step: entering the next cell, and arriving at `end` if a
/// teleporter sends the party on.
template <class OnTouch>
void for_each_touch(const Level& level, EdgeId step, Cell end, const OnTouch& touch) {
  const Cell next = level.maze.beyond(step);
  touch(Touch::stepping_into(next));
  if (end != next) touch(Touch::arriving(end));
}

/// Whether a step that leads to `end` changes any key or flag.
bool step_changes_progress(const Level& level, const Progress& progress, EdgeId step, Cell end);

/// Whether a lever or plate with these triggers is drawn as on. That follows the first flag that they set,
/// toggle or add to.
bool shows_as_on(std::span<const Trigger> place, const Progress& progress);

}  // namespace delvewick
