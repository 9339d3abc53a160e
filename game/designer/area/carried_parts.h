#pragma once

#include <vector>

#include "game/designer/area/placement.h"
#include "game/designer/editing/level_diff.h"
#include "game/designer/files/annotated_level.h"

// Follows the entries of a level's file through an edit of an area. A comparison of the two levels could not
// tell a door that was turned from one that was lost, nor two doors that are alike from each other.
namespace delvewick::designer {

struct CarriedParts {
  /// With their owners' new paths.
  UnknownFields unknown;
  std::vector<LevelChange> losses;
};

/// For the things of `placement.source`, which were put down in `after`.
CarriedParts parts_carried(const AnnotatedLevel& before, const Placement& placement, const Level& after);

/// For the rest. Those in `covered` are lost, and those in `lifted` are left to `parts_carried`.
CarriedParts parts_left(const AnnotatedLevel& before, Area lifted, Area covered, const Level& after);

}  // namespace delvewick::designer
