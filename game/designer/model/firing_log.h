#pragma once

#include <deque>
#include <string>
#include <vector>

#include "engine/dungeon/mechanisms.h"

namespace delvewick::designer {

class KnownNames;

/// A trigger or an event that was tried, in words.
struct Firing {
  /// Such as "The lever at 3,4 on floor 2".
  std::string subject;
  bool has_fired = false;
  /// Its condition with the values of its names, or why else it was passed over. It may be empty.
  std::string cause;
  std::vector<std::string> effects;

  bool operator==(const Firing&) const = default;
};

/// The latest firings, oldest first. One that was passed over again just as before is not repeated.
class FiringLog {
 public:
  void add(Firing firing);
  /// Adds what the touch would do: the switch that it throws, and each trigger that it tries.
  void add_touch(const Level& level, const Progress& before, const Touch& touch, const KnownNames& known);
  void clear() { entries_.clear(); }

  const std::deque<Firing>& entries() const { return entries_; }

 private:
  std::deque<Firing> entries_;
};

/// "if left and not right (left = 1, right = 0)". Empty for no condition.
std::string condition_with_values(const Expression& condition,
                                  const std::function<int(const std::string& name)>& value_of);

/// "sluice: 0 to 1".
std::string flag_change_words(const std::string& flag, int before, int after);

}  // namespace delvewick::designer
