#pragma once

#include "engine/generator/phases/phases.h"

namespace delvewick::generator {

/// Chooses the draft's start, goal and down stairs: in rooms, and about as far apart as possible.
Verdict choose_start_and_goal(Draft& draft, const LevelSpec& spec, Random& random);

/// Moves the start from the front of its hall to the shore, from where the basin fills the view. It stays
/// behind a row in which the view to a side would be the longest, since the party would face that way.
void move_start_to_shore(Draft& draft, const LevelSpec& spec);

}  // namespace delvewick::generator
