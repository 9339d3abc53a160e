#pragma once

#include <span>

#include "engine/raycaster/column.h"
#include "engine/raycaster/frame_setup.h"

namespace delvewick::raycaster {

/// Half the thickness of a wall that has an arch, and of a post. Posts cover the ends of such walls.
inline constexpr float arch_half_depth = 0.05F;
inline constexpr float post_half_width = 0.095F;

/// Replaces `column` with all that shows in column `x` of the frame.
void cast_column(const FrameSetup& setup, int x, Column& column);
/// The same, with a precomputed list of the billboards that may cover the column.
void cast_column(const FrameSetup& setup, std::span<const Billboard> billboards, int x, Column& column);

}  // namespace delvewick::raycaster
