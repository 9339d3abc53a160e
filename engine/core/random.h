#pragma once

#include <cstdint>
#include <iterator>
#include <span>
#include <string_view>
#include <utility>

#include "engine/core/hash.h"

namespace delvewick {

/// A stream of random numbers (SplitMix64) that is the same on every system, which the standard
/// distributions are not. Draw once per statement: compilers order a call's arguments differently.
class Random {
 public:
  explicit Random(std::uint64_t state = 0) : state_{state} {}

  /// The stream for one seed, purpose and depth. Drawing from one stream never affects another.
  static Random stream(std::string_view seed, std::string_view purpose, int depth = 0, int attempt = 0);

  /// All that a save needs to resume the stream.
  std::uint64_t state() const { return state_; }

  std::uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  /// A number from 0 to `limit` - 1, or 0 if `limit` is not positive.
  int below(int limit) {
    const std::uint64_t draw = bits() >> 32;
    return limit <= 0 ? 0 : static_cast<int>((draw * static_cast<std::uint64_t>(limit)) >> 32);
  }

  /// Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }

  bool chance(int percent) { return below(100) < percent; }

  /// A random index, with a chance proportional to its weight. At least one weight must be positive.
  std::size_t weighted(std::span<const int> weights);

  /// One of the choices, which must not be empty.
  template <class Range>
  decltype(auto) pick(Range&& choices) {
    return std::forward<Range>(choices)[below(static_cast<int>(std::size(choices)))];
  }

  template <class Range>
  void shuffle(Range& items) {
    for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
      const int chosen = below(left);
      std::swap(items[left - 1], items[chosen]);
    }
  }

  bool operator==(const Random&) const = default;

 private:
  std::uint64_t state_;
};

}  // namespace delvewick
