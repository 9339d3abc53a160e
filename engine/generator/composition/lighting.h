#pragma once

#include "engine/generator/composition/hollow.h"

// Warm light near the eye, and the district's second colour far from it.
namespace delvewick::generator {

/// Puts the layout's accents in the hollow, clear of the axis, and its `far_glow` in the far corners.
void decorate_hollow(Draft& draft, const LevelSpec& spec, const Hollow& hollow, const RoomAxis& axis,
                     Random& random);

/// Lamps just inside the entrance, sconces beside the doors, and a light beyond each exit.
void light_room(Draft& draft, const LevelSpec& spec, const Site& room, const RoomAxis& entrance,
                Random& random);

/// Returns false, and does nothing, if the wall is not bare or the cell is dark.
bool hang_sconce(Draft& draft, const Furnishing& furnishing, EdgeId wall);

}  // namespace delvewick::generator
