#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <type_traits>
#include <utility>

namespace delvewick::proof {

/// Thrown when the budget runs out. `prove` always catches it.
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

  /// Runs `work` with an equal share of the remaining budget. Returns nullopt if that share runs out.
  template <class Work>
  std::optional<std::invoke_result_t<Work>> within_share(int shares, const Work& work) {
    const std::int64_t whole = std::exchange(limit, steps + (limit - steps) / shares);
    std::optional<std::invoke_result_t<Work>> result;
    try {
      result.emplace(work());
    } catch (const OverBudget&) {
      result.reset();
    }
    limit = whole;
    return result;
  }
};

}  // namespace delvewick::proof
