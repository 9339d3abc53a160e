#pragma once

#include "engine/raycaster/column.h"

namespace delvewick::raycaster {

/// If two columns a few pixels apart meet the same surfaces in the same order, gives `middle` the spans half
/// way between theirs and no layers, which is far quicker than casting its ray. Otherwise returns false.
bool blend_columns(const Column& left, const Column& right, Column& middle);

}  // namespace delvewick::raycaster
