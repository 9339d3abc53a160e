#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "engine/dungeon/mechanisms.h"

namespace delvewick {

/// Every key of the level, and every flag that a switch, a trigger or a puzzle changes.
Progress full_progress(const Level& level);

/// Gives a number to each combination of keys and flags that a search meets; 0 is the starting one. Keys and
/// flags that open and close nothing are ignored, since each would double the search.
class ProgressSets {
 public:
  explicit ProgressSets(const Level& level, Progress start = {});

  int after(int set, const Touch& touch);
  /// The number of the set after a step that leads to `end`.
  int after(int set, EdgeId step, Cell end);
  const Progress& operator[](int set) const { return *sets_[set]; }
  int count() const { return static_cast<int>(sets_.size()); }
  /// About how many operations it has done, for a search that limits its work.
  std::int64_t work() const { return work_; }

 private:
  int number_of(Progress progress);

  const Level* level_;
  Progress wanted_;
  std::map<Progress, int> numbers_;
  std::vector<const Progress*> sets_;
  std::int64_t work_ = 0;
};

}  // namespace delvewick
