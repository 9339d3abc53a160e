#pragma once

#include <optional>
#include <vector>

#include "engine/proof/region_graph.h"

namespace delvewick::proof {

/// Proves independent mechanisms apart, so that their costs add and do not multiply.
///
/// Each group of flags is searched alone, in every setting that it could have wherever the party is. It can
/// then be replaced by plain exits: sure ones for the ways that a party can make in any of those settings
/// without touching another group, and uncertain ones for the ways that are only sometimes open. A group with
/// no uncertain exit is as good as open doors, and replacing it loses nothing.
class Reduction {
 public:
  Reduction(const RegionGraph& graph, Secrets secrets, Budget& budget);

  Secrets secrets() const { return secrets_; }
  const RegionGraph& whole() const { return whole_; }
  /// The graph with the groups that are equivalent to open doors replaced.
  const RegionGraph& equivalent() const { return equivalent_ ? *equivalent_ : whole_; }
  bool has_replaced_any() const { return equivalent().groups_left() < whole_.groups_left(); }
  /// The other groups that could be replaced.
  const std::vector<int>& uncertain_groups() const { return uncertain_; }

  /// The graph with the uncertain groups replaced too, except `kept`. If it has no dead end, neither has the
  /// level.
  RegionGraph cautious(int kept = none) const;

 private:
  /// The exits that can stand for a group, and how many groups were left when they were found.
  struct Summary {
    std::vector<FixedExit> exits;
    int groups_left = none;
  };

  const RegionGraph& whole_;
  Secrets secrets_;
  Budget& budget_;
  std::optional<RegionGraph> equivalent_;
  std::vector<int> uncertain_;
  /// For each group. A summary holds until another group is replaced.
  std::vector<Summary> summaries_;
};

}  // namespace delvewick::proof
