#pragma once

#include "engine/raycaster/frame_setup.h"

namespace delvewick::raycaster {

/// Replaces the setup's billboards with the scene's sprites, their shadows and its glares.
void place_billboards(FrameSetup& setup);

}  // namespace delvewick::raycaster
