#pragma once

#include "engine/raycaster/column.h"
#include "engine/raycaster/ray_bundle.h"

namespace delvewick::raycaster {

/// Adds the billboards that cover column `x` to the cut-outs that its ray found, and puts them all in order.
void stack_layers(const RayBundle& bundle, int x, Column& column);
/// The same, without the billboards behind the farthest sharp one.
void stack_sharp_layers(const RayBundle& bundle, int x, Column& column);

}  // namespace delvewick::raycaster
