#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/random.h"

namespace delvewick::game {

/// "2d6+1", or a plain number, which is no dice and a bonus.
struct Dice {
  int count = 0;
  int sides = 0;
  int bonus = 0;

  constexpr int least() const { return count + bonus; }
  constexpr int most() const { return count * sides + bonus; }
  /// Rounded down.
  constexpr int average() const { return (least() + most()) / 2; }
  bool operator==(const Dice&) const = default;
};

/// Never below zero.
int roll(const Dice& dice, Random& random);

/// Accepts "d6", "2D6", "2d6 - 1" and "7". Up to 100 dice of up to 1,000 sides.
std::optional<Dice> parse_dice(std::string_view text);
std::string text_of(const Dice& dice);

}  // namespace delvewick::game
