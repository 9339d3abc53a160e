#pragma once

#include <map>
#include <set>
#include <utility>

#include "engine/dungeon/progress_sets.h"

namespace delvewick {

/// Prunes a search whose flags have too many states to try. A cell is entered again only with a latest flag
/// change, or a count of flags on, that is new for that cell.
class RouteFilter {
 public:
  explicit RouteFilter(const ProgressSets& sets) : sets_{&sets} {}

  /// Numbers what differs between two sets, from 1.
  int change_between(int before, int after);
  /// The number of keys held plus the sum of the flags' values.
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
