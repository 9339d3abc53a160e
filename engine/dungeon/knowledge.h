#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

namespace delvewick {

/// What the party knows about a level, kept apart from what is true.
struct Knowledge {
  Grid<bool> explored;
  /// Edges that the party has found to be locked or one-way, by canonical EdgeId.
  std::set<EdgeId> tried_edges;
  std::set<Cell> known_traps;
  /// Teleporters whose other end is known.
  std::set<Cell> used_teleporters;
  /// The player's own notes on the map.
  std::map<Cell, std::string> notes;
  /// Cells with an invisible `enter` trigger that the party has heard operate a mechanism.
  std::set<Cell> found_plates;
  /// For doors and gates that may have moved while out of sight: whether each was open when last seen, by
  /// canonical EdgeId.
  std::map<EdgeId, bool> last_seen_open;

  bool has_explored(Cell cell) const { return explored.value_or(cell, false); }
  bool operator==(const Knowledge&) const = default;
};

/// Empty knowledge, for a party's first arrival.
Knowledge no_knowledge_of(const Level& level);

/// Complete knowledge, for designers: every cell, lock, trap and teleporter.
Knowledge full_knowledge_of(const Level& level);

/// The edge as the party believes it to be. A secret door is a wall; an untried locked door is closed; an
/// untried one-way edge is not one-way. An edge that moved while out of sight is as it was last seen.
Edge apparent_edge(const Maze& maze, EdgeId id, const Knowledge& knowledge);

/// Whether a feature on an explored cell shows: traps and depth 10's stairs may be hidden, and a
/// key may have been taken.
bool is_apparent(const Level& level, const Feature& feature, const Progress& progress,
                 const Knowledge& knowledge);

/// The visible `look` of the triggers on that side of an explored cell or, with no side, of its `enter`
/// triggers. Empty if none is visible.
std::string_view apparent_look(const Level& level, Cell cell, std::optional<Direction> side,
                               const Knowledge& knowledge);

/// Where the party expects a step to lead, going only by what it knows. A step off the explored
/// map, or onto a teleporter not yet used, ends on that cell, and no step leads on from there.
std::optional<Cell> expected_step(const Level& level, EdgeId step, const Progress& progress,
                                  const Knowledge& knowledge, Cell party);

}  // namespace delvewick
