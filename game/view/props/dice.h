#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/core/geometry.h"
#include "engine/core/hash.h"

namespace delvewick::view {

/// Random numbers that depend only on a place and a purpose, so that decor stays put and reveals nothing.
class PlaceDice {
 public:
  PlaceDice() = default;
  PlaceDice(Cell cell, int depth) : bits_{scramble(low(cell.x) | low(cell.y) << 16 | low(depth) << 32)} {}

  /// Other dice, for one purpose.
  PlaceDice operator[](std::size_t purpose) const {
    PlaceDice other;
    other.bits_ = scramble(bits_ + (purpose + 1) * 0x9e3779b97f4a7c15);
    return other;
  }

  /// From 0 up to 1.
  float share() const { return static_cast<float>(bits_ >> 40) / (1 << 24); }
  float between(float least, float most) const { return least + (most - least) * share(); }
  std::size_t below(std::size_t count) const { return bits_ % count; }

 private:
  static std::uint64_t low(int value) { return static_cast<std::uint16_t>(value); }

  std::uint64_t bits_ = 0;
};

}  // namespace delvewick::view
