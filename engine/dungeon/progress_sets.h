#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

namespace delvewick {

/// Every key and switch of the level.
Progress full_progress(const Level& level);

/// Numbers the sets of keys and switches that a search comes across; 0 is the one that it starts with.
/// Keys that open nothing and switches that only disarm traps are left out: each would double the search.
/// Copies of one key or switch count as one.
class ProgressSets {
 public:
  explicit ProgressSets(const Level& level, Progress start = {});

  /// The set that a party has once it has stood on `cell`.
  int after_visiting(int set, Cell cell);
  const Progress& operator[](int set) const { return *sets_[set]; }
  int count() const { return static_cast<int>(sets_.size()); }

 private:
  struct ByContents {
    bool operator()(const Progress& one, const Progress& other) const {
      return std::tie(one.keys, one.switches) < std::tie(other.keys, other.switches);
    }
  };

  const Level* level_;
  Progress wanted_;
  std::map<Progress, int, ByContents> numbers_;
  std::vector<const Progress*> sets_;
};

}  // namespace delvewick
