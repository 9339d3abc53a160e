#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <vector>

namespace delvewick::proof {

/// The index of a flag, region or state that does not exist.
inline constexpr int none = -1;

/// Which of a level's flags are on. Sets that are used together must be of one size.
class FlagSet {
 public:
  FlagSet() = default;
  explicit FlagSet(int flags) : rest_(std::max(flags - 1, 0) / word_bits) {}

  bool has(int flag) const { return flag != none && (word_of(flag) & bit(flag)) != 0; }
  void add(int flag) {
    if (flag != none) word_of(flag) |= bit(flag);
  }
  void put(int flag, bool on) {
    std::uint64_t& word = word_of(flag);
    word = on ? word | bit(flag) : word & ~bit(flag);
  }
  /// Whether this set contains `other`, not counting the `ignored` flags.
  bool includes(const FlagSet& other, const FlagSet& ignored) const {
    if ((other.first_ & ~first_ & ~ignored.first_) != 0) return false;
    for (std::size_t word = 0; word < rest_.size(); ++word) {
      if ((other.rest_[word] & ~rest_[word] & ~ignored.rest_[word]) != 0) return false;
    }
    return true;
  }
  FlagSet operator&(FlagSet other) const {
    other.first_ &= first_;
    for (std::size_t word = 0; word < rest_.size(); ++word) other.rest_[word] &= rest_[word];
    return other;
  }
  /// What it costs to copy or compare, in steps of the proof's budget.
  int cost() const { return 1 + static_cast<int>(1 + rest_.size()) / 4; }

  bool operator==(const FlagSet&) const = default;
  auto operator<=>(const FlagSet&) const = default;

 private:
  static constexpr int word_bits = 64;
  static std::uint64_t bit(int flag) { return std::uint64_t{1} << (flag % word_bits); }
  std::uint64_t word_of(int flag) const { return flag < word_bits ? first_ : rest_[flag / word_bits - 1]; }
  std::uint64_t& word_of(int flag) { return flag < word_bits ? first_ : rest_[flag / word_bits - 1]; }

  /// Nearly every level's flags fit in one word, and then a copy allocates nothing.
  std::uint64_t first_ = 0;
  std::vector<std::uint64_t> rest_;
};

}  // namespace delvewick::proof
