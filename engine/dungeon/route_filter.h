#pragma once

#include <map>
#include <set>
#include <utility>

#include "engine/dungeon/progress_sets.h"

namespace delvewick {

/// Keeps a search small where the flags have too many settings to try. It lets a walker onto a cell only with
/// a latest change of flags, or a number of flags on, that no walker has had there.
class RouteFilter {
 public:
  explicit RouteFilter(const ProgressSets& sets) : sets_{&sets} {}

  /// Numbers what differs between two sets, from 1.
  int change_between(int before, int after);
  /// How many keys are held, and how high the flags stand in all.
  int weight_of(int set) const;

  bool admits(Cell cell, int set, int last_change);
  /// Forgets where walkers have been.
  void restart() { seen_.clear(); }

 private:
  const ProgressSets* sets_;
  std::map<Progress, int> changes_;
  /// A change, or a weight made negative.
  std::set<std::pair<Cell, int>> seen_;
};

}  // namespace delvewick
