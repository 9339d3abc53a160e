#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "engine/proof/proof.h"
#include "engine/proof/reach.h"
#include "engine/proof/shortest_way.h"

// Says why a party cannot get somewhere. None of this runs for a sound level.
namespace delvewick::proof {

/// The name and place of the first of these goals.
std::pair<std::string_view, Cell> first_goal(const Level& level, Goals goals);

/// For a search from the arrival, with secrets found, that fell short: the locks, gates and teleporters at
/// which it stopped, and the goals and floor that it missed.
std::vector<Fault> blame_unreached(const RegionGraph& graph, const Reach& reach, Budget& budget);

/// For one that fell short only because secret doors were walls.
Fault blame_secrets(const RegionGraph& graph, const Reach& reach);

/// `is_shortest` if no fewer moves lead to any dead end.
Fault blame_dead_end(const Level& level, WayToDeadEnd way, Secrets secrets, bool is_shortest);

/// For a dead end whose moves would take too long to list.
Fault blame_dead_end(const Level& level, Cell cell, const Progress& progress, Goals lost, Secrets secrets);

}  // namespace delvewick::proof
