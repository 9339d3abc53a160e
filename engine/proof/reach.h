#pragma once

#include <vector>

#include "engine/proof/region_graph.h"

namespace delvewick::proof {

/// Where a party can certainly get by good choices, without forcing locks or using magic.
struct Reach {
  /// For each region, whether the party has set foot there, if only to be teleported away.
  std::vector<std::uint8_t> touched;
  int untouched = 0;
  Goals goals = 0;
};

/// What a search looks for. It stops as soon as it has found that.
enum class Wanted : std::uint8_t { goals, goals_and_all_floor };

/// `flags` must include the hindering flags that arriving in `region` sets.
Reach find_reach(const RegionGraph& graph, int region, const FlagSet& flags, Secrets secrets, Wanted wanted,
                 Budget& budget);

/// For a party that has just come by the way up, with the `given` flag if there is one.
Reach find_reach_from_arrival(const RegionGraph& graph, Secrets secrets, Wanted wanted, Budget& budget,
                              int given = none);

}  // namespace delvewick::proof
