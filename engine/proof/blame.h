#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "engine/proof/proof.h"
#include "engine/proof/reach.h"
#include "engine/proof/shortest_way.h"

// Explains why a party cannot get somewhere. None of this runs for a level that passes.
namespace delvewick::proof {

/// The name and place of the first of these goals.
std::pair<std::string_view, Cell> first_goal(const Level& level, Goals goals);

/// Explains a failed search from the arrival with secrets found: the locks, gates and teleporters that
/// stopped it, and the goals and floor that it missed.
std::vector<Fault> blame_unreached(const RegionGraph& graph, const Reach& reach, Budget& budget);

/// Explains a search that failed only because secret doors counted as walls.
Fault blame_secrets(const RegionGraph& graph, const Reach& reach);

/// `is_shortest` says that no dead end can be reached in fewer moves.
Fault blame_dead_end(const Level& level, WayToDeadEnd way, Secrets secrets, bool is_shortest);

/// For a dead end whose moves would take too long to list.
Fault blame_dead_end(const Level& level, Cell cell, const Progress& progress, Goals lost, Secrets secrets);

}  // namespace delvewick::proof
