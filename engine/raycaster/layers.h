#pragma once

#include "engine/raycaster/column.h"
#include "engine/raycaster/ray_bundle.h"

namespace delvewick::raycaster {

/// Adds the billboards that cover column `x` to the cut-outs that its ray found, and puts them all in order.
void stack_layers(const RayBundle& bundle, int x, Column& column);

}  // namespace delvewick::raycaster
