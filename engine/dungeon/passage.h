#pragma once

#include <optional>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

// The only test of whether an edge can be passed, shared by the party, the monsters, the map and the proof.
namespace delvewick {

enum class Passage : std::uint8_t {
  /// A step goes through now.
  clear,
  /// A door that opens when tried: closed, or locked with its key held or from its free side.
  shut,
  /// A secret door that would open this way once found.
  hidden,
  locked,
  /// A gate that is still down.
  barred,
  /// A one-way door, from behind.
  wrong_way,
  solid,
};

Passage passage(const Edge& edge, Direction travel, const Progress& progress);

inline Passage passage(const Maze& maze, EdgeId step, const Progress& progress) {
  return passage(maze.edge(step), step.side, progress);
}

enum class Secrets : std::uint8_t { as_walls, found };

/// Whether a walker who opens doors gets through.
constexpr bool is_passable(Passage way, Secrets secrets = Secrets::as_walls) {
  return way == Passage::clear || way == Passage::shut ||
         (way == Passage::hidden && secrets == Secrets::found);
}

/// Where someone who steps onto `cell` ends up: that cell, unless an active teleporter sends them on.
/// Arriving by teleport does not trigger a second teleporter. For leaving the level, see `link_underfoot`.
inline Cell landing(const Level& level, Cell cell, const Progress& progress) {
  const auto* teleporter = level.features.find<Teleporter>(cell);
  return teleporter != nullptr && !teleporter->link && is_awake(*teleporter, progress) ? teleporter->to
                                                                                       : cell;
}

/// Where a step leads, opening a door if necessary. Returns nullopt if the way is blocked.
inline std::optional<Cell> step_leads_to(const Level& level, EdgeId step, const Progress& progress,
                                         Secrets secrets = Secrets::as_walls) {
  const Edge& edge = level.maze.edge(step);
  if (!is<Opening>(edge) && !is_passable(passage(edge, step.side, progress), secrets)) return std::nullopt;
  return landing(level, level.maze.beyond(step), progress);
}

/// Like `step_leads_to`, with every secret found, every conditional gate open, and all the keys and switches
/// in `everything`.
inline std::optional<Cell> step_with_all_open(const Level& level, EdgeId step, const Progress& everything) {
  const auto* gate = std::get_if<Gate>(&level.maze.edge(step));
  if (gate != nullptr && !gate->open_if.empty()) return landing(level, level.maze.beyond(step), everything);
  return step_leads_to(level, step, everything, Secrets::found);
}

}  // namespace delvewick
