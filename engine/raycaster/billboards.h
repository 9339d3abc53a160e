#pragma once

#include <span>

#include "engine/raycaster/column.h"
#include "engine/raycaster/frame_setup.h"

namespace delvewick::raycaster {

/// Projects and lights the scene's sprites, their shadows and its halos, once for the frame.
void place_billboards(FrameSetup& setup);

/// Adds the billboards that fall on column `x` to the layers that its ray found, cuts all of them
/// down to what shows, and puts them in order.
void stack_layers(const FrameSetup& setup, std::span<const Billboard> billboards, int x, Column& column);

}  // namespace delvewick::raycaster
