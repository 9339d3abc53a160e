#pragma once

#include "game/view/props/form_placer.h"

namespace delvewick::view {

/// Places the level's own props and lights, and the light that falls down its stairs.
void place_level_fixtures(const FormPlacer& placer);

/// A place on a tile: its middle, or this far from the wall at its side.
raycaster::Vec2 spot_in(Cell tile, std::optional<Direction> side, float from_wall);

}  // namespace delvewick::view
