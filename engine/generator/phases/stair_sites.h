#pragma once

#include "engine/generator/draft/distance_map.h"
#include "engine/generator/phases/phases.h"

namespace delvewick::generator {

/// Chooses the plan's root, and puts the start and the down stairs about where they will be, for the
/// corridors to be measured by.
Verdict estimate_start_and_goal(Draft& draft);

/// Chooses the draft's start, goal and down stairs: in rooms, and about as far apart as possible.
/// `from_start` is given the distances from the chosen start.
Verdict choose_start_and_goal(Draft& draft, const LevelSpec& spec, std::optional<DistanceMap>& from_start,
                              Random& random);

/// Moves the start from the front of its hall to the shore, from where the basin fills the view. On depth 1
/// it keeps a free step ahead. It stays behind a row in which the view to a side would be the longest, since
/// the party would face that way.
void move_start_to_shore(Draft& draft, const LevelSpec& spec);

}  // namespace delvewick::generator
