#pragma once

#include <vector>

#include "engine/dungeon/level.h"

namespace delvewick::designer {

/// How a level's rooms hang together, with each room as one node and every door open. It is read from the
/// level, not from the generator's notes, so an edited or imported level has one too.
struct Skeleton {
  /// The shortest ways from the arrival to every room. Dead ends are left out.
  std::vector<EdgeId> tree;
  /// Each further way that closes a loop: as many as `count_loops` gives.
  std::vector<std::vector<EdgeId>> loops;
};

Skeleton skeleton_of(const Level& level);

}  // namespace delvewick::designer
