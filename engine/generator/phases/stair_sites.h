#pragma once

#include "engine/generator/phases/phases.h"

namespace delvewick::generator {

/// Chooses the draft's start, goal and down stairs: in rooms, and about as far apart as possible.
Verdict choose_start_and_goal(Draft& draft, const LevelSpec& spec, Random& random);

}  // namespace delvewick::generator
