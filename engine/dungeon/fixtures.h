#pragma once

#include <string>
#include <vector>

#include "engine/dungeon/level.h"

namespace delvewick {

/// Whether the side is a shore or the like: the maze has a wall there, but the eye sees none.
bool is_shore(const Level& level, EdgeId id);

/// Something that is fixed to a side of its cell.
struct Fixture {
  /// Such as "inscription" or "lever".
  std::string name;
  EdgeId side;
};

/// The levers, inscriptions, props and lights on a shore, where there is no wall to hold them.
std::vector<Fixture> fixtures_without_walls(const Level& level);

}  // namespace delvewick
