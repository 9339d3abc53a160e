#pragma once

#include "engine/raycaster/column.h"
#include "engine/raycaster/ray_bundle.h"

namespace delvewick::raycaster {

/// Replaces `column` with all that shows in column `x` of the frame, which must be one of the bundle's.
void cast_column(RayBundle& bundle, int x, Column& column);

}  // namespace delvewick::raycaster
