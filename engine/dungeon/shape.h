#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "engine/dungeon/level.h"

// Questions about the shape of a level, which the generator and the metrics both ask.
namespace delvewick {

/// A wall that nobody passes, from either side.
inline bool is_plain_wall(const Edge& edge) {
  const auto* wall = std::get_if<Wall>(&edge);
  return wall != nullptr && !wall->one_way;
}

/// Floor with plain walls on three sides.
bool is_dead_end(const Maze& maze, Cell cell);

/// The number of independent loops. Each room counts as one node, so walking round a pillar is not a loop. It
/// stops counting at `enough`.
int count_loops(const Level& level, int enough = std::numeric_limits<int>::max());

/// The doors and gates on the border of a room's bounding box.
int count_doors(const Maze& maze, const Area& room);

/// The fewest steps from the way up to the down stairs, with every key, switch and secret to help, but not
/// the shortcut. It gives up beyond `most`.
std::optional<int> walk_between_stairs(const Level& level, int most = std::numeric_limits<int>::max());

/// The fewest steps from the down stairs to the way up, with every key and switch but no secret.
std::optional<int> walk_back_up(const Level& level);

/// Whether the goal is out of reach with no key or switch, even if secrets are found.
bool is_gated(const Level& level);

/// Whether the nearest lock that blocks an empty-handed party is reached before the last key or switch that
/// opens it. The shortcut is no lock.
bool meets_lock_first(const Level& level);

}  // namespace delvewick
