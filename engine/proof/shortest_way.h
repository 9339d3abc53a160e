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

/// Which states on one cell a search keeps separate. Only the first option is sure to find a way, and the
/// shortest. The others stay small on a level with many independent mechanisms.
enum class Distinction : std::uint8_t { every_flag, last_group_changed, last_group_and_flags_on };

/// A breadth-first search, cell by cell, for the first state from which a goal is unreachable.
std::optional<WayToDeadEnd> find_way_to_dead_end(const RegionGraph& graph, Secrets secrets,
                                                 Distinction distinction, const GoalsLost& goals_lost,
                                                 Budget& budget);

}  // namespace delvewick::proof
