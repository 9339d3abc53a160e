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
  explicit FlagSet(int flags) : words_((flags + word_bits - 1) / word_bits) {}

  bool has(int flag) const { return flag != none && (words_[flag / word_bits] & bit(flag)) != 0; }
  void add(int flag) {
    if (flag != none) words_[flag / word_bits] |= bit(flag);
  }
  void put(int flag, bool on) {
    std::uint64_t& word = words_[flag / word_bits];
    word = on ? word | bit(flag) : word & ~bit(flag);
  }
  /// Whether this set contains `other`, not counting the `ignored` flags.
  bool includes(const FlagSet& other, const FlagSet& ignored) const {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      if ((other.words_[word] & ~words_[word] & ~ignored.words_[word]) != 0) return false;
    }
    return true;
  }
  FlagSet operator&(FlagSet other) const {
    for (std::size_t word = 0; word < words_.size(); ++word) other.words_[word] &= words_[word];
    return other;
  }
  /// What it costs to copy or compare, in steps of the proof's budget.
  int cost() const { return 1 + static_cast<int>(words_.size()) / 4; }

  bool operator==(const FlagSet&) const = default;
  auto operator<=>(const FlagSet&) const = default;

 private:
  static constexpr int word_bits = 64;
  static std::uint64_t bit(int flag) { return std::uint64_t{1} << (flag % word_bits); }

  std::vector<std::uint64_t> words_;
};

}  // namespace delvewick::proof
