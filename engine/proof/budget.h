#pragma once

#include <cstdint>
#include <exception>

namespace delvewick::proof {

/// It never leaves `prove`.
struct OverBudget : std::exception {};

/// Counts work, not time, so that the verdict is the same on every machine.
struct Budget {
  std::int64_t limit = 0;
  std::int64_t steps = 0;
  /// How many states the searches have visited.
  int states = 0;

  void spend(std::int64_t more) {
    steps += more;
    if (steps > limit) throw OverBudget{};
  }
};

}  // namespace delvewick::proof
