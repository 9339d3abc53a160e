#pragma once

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// Adds the scenery to a level that is otherwise finished: dressing, focal points, lights, props and
/// landmarks. It changes no floor, edge or feature.
void compose_places(Draft& draft, const LevelSpec& spec, Random& random);

}  // namespace delvewick::generator
