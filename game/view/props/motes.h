#pragma once

#include <vector>

#include "game/view/props/fixtures.h"
#include "game/view/props/sightlines.h"

namespace delvewick::view {

/// Adds a glare for each mote in view, up to a limit on all glares. Each is a function of
/// its place and the time alone.
void add_motes(const FixedMotes& motes, double seconds, float strength, const Sightlines& view,
               std::vector<raycaster::Glare>& glares);

}  // namespace delvewick::view
