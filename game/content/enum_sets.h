#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "engine/core/names.h"

namespace delvewick::game {

/// A set of an enumeration's values.
template <NamedEnum Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) add(value);
  }

  constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  constexpr bool has_any(EnumSet others) const { return (bits_ & others.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr void add(Enum value) { bits_ |= bit(value); }
  constexpr void add_all(EnumSet others) { bits_ |= others.bits_; }
  constexpr void remove(Enum value) { bits_ &= ~bit(value); }
  constexpr void remove_all(EnumSet others) { bits_ &= ~others.bits_; }

  std::vector<Enum> list() const {
    std::vector<Enum> values;
    for (const Enum value : every<Enum>()) {
      if (has(value)) values.push_back(value);
    }
    return values;
  }

  bool operator==(const EnumSet&) const = default;

 private:
  static_assert(count_of<Enum> <= 32);
  static constexpr std::uint32_t bit(Enum value) { return std::uint32_t{1} << index_of(value); }

  std::uint32_t bits_ = 0;
};

/// One value for each of an enumeration's values.
template <NamedEnum Enum, class T>
struct EnumArray {
  std::array<T, count_of<Enum>> values{};

  constexpr T& operator[](Enum key) { return values[index_of(key)]; }
  constexpr const T& operator[](Enum key) const { return values[index_of(key)]; }
  bool operator==(const EnumArray&) const = default;
};

}  // namespace delvewick::game
