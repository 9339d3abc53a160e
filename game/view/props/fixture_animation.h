#pragma once

#include "game/view/input/view_input.h"
#include "game/view/props/fixtures.h"

namespace delvewick::view {

/// Adds the fixtures' sprites, lamps and glares to the scene as they are at this moment, and moves them out
/// of the eye's way.
void animate_fixtures(const Fixtures& fixtures, const ViewInput& input, raycaster::RenderScene& scene);

}  // namespace delvewick::view
