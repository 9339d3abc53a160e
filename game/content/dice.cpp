#include "game/content/dice.h"

#include <algorithm>
#include <charconv>

#include "engine/core/text.h"

namespace delvewick::game {
namespace {

std::optional<int> whole_number_in(std::string_view text, int low, int high) {
  text = trimmed(text);
  int value = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  if (error != std::errc{} || stop != end || value < low || value > high) return std::nullopt;
  return value;
}

}  // namespace

int roll(const Dice& dice, Random& random) {
  int total = dice.bonus;
  for (int die = 0; die < dice.count; ++die) total += random.between(1, dice.sides);
  return std::max(total, 0);
}

std::optional<Dice> parse_dice(std::string_view text) {
  constexpr int largest_bonus = 100'000;
  const std::string plain = plain_name(text);
  const std::size_t letter = plain.find('d');
  if (letter == std::string::npos) {
    const auto number = whole_number_in(plain, 0, largest_bonus);
    return number ? std::optional{Dice{.bonus = *number}} : std::nullopt;
  }
  const std::size_t sign = plain.find_first_of("+-", letter);
  const auto count = letter == 0 ? 1 : whole_number_in(plain.substr(0, letter), 1, 100);
  const auto sides = whole_number_in(plain.substr(0, sign).substr(letter + 1), 1, 1000);
  const auto bonus =
      sign == std::string::npos ? 0 : whole_number_in(plain.substr(sign + 1), 0, largest_bonus);
  if (!count || !sides || !bonus) return std::nullopt;
  return Dice{*count, *sides, sign != std::string::npos && plain[sign] == '-' ? -*bonus : *bonus};
}

std::string text_of(const Dice& dice) {
  if (dice.count == 0) return std::to_string(dice.bonus);
  if (dice.bonus == 0) return fmt::format("{}d{}", dice.count, dice.sides);
  return fmt::format("{}d{}{:+}", dice.count, dice.sides, dice.bonus);
}

}  // namespace delvewick::game
