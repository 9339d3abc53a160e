#pragma once

#include "engine/raycaster/column.h"
#include "engine/raycaster/ray_bundle.h"

namespace delvewick::raycaster {

/// Replaces `column` with all that shows in column `x` of the frame, which must be one of the bundle's.
void cast_column(RayBundle& bundle, int x, Column& column);

/// The same for a column half way between two that are cast. Its ray is spared if theirs met the same things.
void cast_between(RayBundle& bundle, int x, const Column& left, const Column& right, Column& column);

/// Finds only the sharp layers of column `x` and those in front of them, as if its ray met what that of
/// `beside` did. `beside` must have no cut-outs.
void cast_layers(RayBundle& bundle, int x, const Column& beside, Column& column);

}  // namespace delvewick::raycaster
