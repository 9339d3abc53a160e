#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/proof/proof.h"
#include "engine/proof/region_graph.h"

namespace delvewick::proof {

/// The goals that a party in that region with those flags cannot reach.
using GoalsLost = std::function<Goals(int region, const FlagSet& flags)>;

struct WayToDeadEnd {
  std::vector<PartyMove> moves;
  Cell cell;
  Progress progress;
  Goals lost = 0;
};

/// Which parties on one cell a search takes to be different. Only the first is sure to find the shortest way,
/// or any. The others stay small on a level with many independent mechanisms.
enum class Distinction : std::uint8_t { every_flag, last_group_changed, last_group_and_flags_on };

/// Tries every move cell by cell, fewest first, until the party has lost a goal.
std::optional<WayToDeadEnd> find_way_to_dead_end(const RegionGraph& graph, Secrets secrets,
                                                 Distinction distinction, const GoalsLost& goals_lost,
                                                 Budget& budget);

}  // namespace delvewick::proof
