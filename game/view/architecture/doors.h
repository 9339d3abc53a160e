#pragma once

#include "game/view/architecture/fittings.h"
#include "game/view/materials/district_patches.h"

namespace delvewick::view {

/// Sets the leaf of every door and gate on the grid. Returns whether any has moved.
bool hang_doors(const ViewInput& input, const GridWindow& window, const Fittings& fittings,
                const TileMaterials& materials, raycaster::RenderGrid& grid);

}  // namespace delvewick::view
