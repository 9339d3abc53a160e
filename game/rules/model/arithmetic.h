#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>

namespace delvewick::game {

/// Gold and experience stop here, so that no game is long enough to overflow them.
inline constexpr int largest_total = 100'000'000;

constexpr int capped(std::int64_t total) {
  return static_cast<int>(std::min<std::int64_t>(total, largest_total));
}
constexpr int percent_of(int amount, int percent) { return capped(std::int64_t{amount} * percent / 100); }
constexpr void add_capped(int& total, int amount) { total = capped(std::int64_t{total} + amount); }

/// Keeps a chance between 5% and 95%, so that a roll can always go either way.
constexpr int clamp_chance(int percent) { return std::clamp(percent, 5, 95); }

template <class Range>
constexpr bool has_place(const Range& range, int index) {
  return index >= 0 && index < std::ssize(range);
}

}  // namespace delvewick::game
