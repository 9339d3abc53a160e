#pragma once

#include "engine/generator/phases/phases.h"

namespace delvewick::generator {

/// Settles the draft's start, goal and down stairs: in rooms, and about as far apart as can be.
Verdict choose_start_and_goal(Draft& draft, const LevelSpec& spec, Random& random);

}  // namespace delvewick::generator
