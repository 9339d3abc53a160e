#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"

namespace delvewick {

/// Every key and switch of the level.
Progress full_progress(const Level& level);

/// Numbers the sets of keys and switches that a search comes across; 0 is the one that it starts with.
/// Keys that open nothing and switches that only disarm traps are left out: each would double the search.
class Holdings {
 public:
  explicit Holdings(const Level& level, Progress start = {});

  /// The cells whose key or switch opens a way, in reading order.
  const std::vector<Cell>& pickups() const { return pickups_; }
  /// The set that a party has once it has stood on `cell`.
  int after_visiting(int set, Cell cell);
  const Progress& operator[](int set) const { return sets_[set].progress; }
  int count() const { return static_cast<int>(sets_.size()); }

 private:
  struct Set {
    /// A '1' for each pickup visited.
    std::string visited;
    Progress progress;
  };

  const Level* level_;
  std::vector<Cell> pickups_;
  std::deque<Set> sets_;
  std::map<std::string, int> numbers_;
};

}  // namespace delvewick
