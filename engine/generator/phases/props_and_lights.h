#pragma once

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// Places the prop against a bare wall if `by_wall` is set and the cell has one, and otherwise in the middle.
void place_prop(Draft& draft, Cell cell, const PropKind& kind, bool by_wall, Random& random);

/// Gives each room a prop and an arrangement of its own, and lights doors and junctions.
void place_props_and_lights(Draft& draft, const LevelSpec& spec, Random& random);

/// Gives each room, and some junctions, a distinctive wall that helps players find their way.
void add_landmarks(Draft& draft, Random& random);

}  // namespace delvewick::generator
