#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "engine/proof/proof.h"
#include "engine/proof/reach.h"

// Says why a party cannot get somewhere. None of this runs for a sound level.
namespace delvewick::proof {

/// The name and place of the first of these goals.
std::pair<std::string_view, Cell> first_goal(const Level& level, Goals goals);

/// For a search from the arrival, with secrets found, that fell short: the locks, gates and teleporters at
/// which it stopped, and the goals and floor that it missed.
std::vector<Fault> blame_unreached(const RegionGraph& graph, const Reach& reach, Budget& budget);

/// For one that fell short only because secret doors were walls.
Fault blame_secrets(const RegionGraph& graph, const Reach& reach);

}  // namespace delvewick::proof
