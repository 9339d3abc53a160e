#pragma once

#include "engine/generator/draft/draft.h"

// Props and lights.
namespace delvewick::generator {

/// Against a bare wall of the cell if it has one and `by_wall` is asked, and otherwise in its middle.
void place_prop(Draft& draft, Cell cell, const PropKind& kind, bool by_wall, Random& random);

/// Gives each room a prop and an arrangement of its own, and lights doors and junctions.
void place_props_and_lights(Draft& draft, const LevelSpec& spec, Random& random);

/// Gives each room, and some junctions, a distinctive wall that helps players find their way.
void add_landmarks(Draft& draft, Random& random);

}  // namespace delvewick::generator
