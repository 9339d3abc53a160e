#pragma once

#include "game/view/props/fixtures.h"
#include "game/view/view_input.h"

namespace delvewick::view {

/// Adds the fixtures' sprites, lamps and glares to the scene as they are at this moment, and moves them out
/// of the eye's way.
void animate_fixtures(const Fixtures& fixtures, const ViewInput& input, raycaster::RenderScene& scene);

}  // namespace delvewick::view
