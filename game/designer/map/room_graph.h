#pragma once

#include <vector>

#include "engine/dungeon/level.h"

namespace delvewick::designer {

/// How a level's rooms are connected, with each room as one node and every door open. It is computed from the
/// level itself, so it also works for edited and imported levels.
struct RoomGraph {
  /// The shortest ways from the arrival to every room. Dead ends are left out.
  std::vector<EdgeId> tree;
  /// Each further way that closes a loop: as many as `count_loops` gives.
  std::vector<std::vector<EdgeId>> loops;
};

RoomGraph room_graph_of(const Level& level);

}  // namespace delvewick::designer
