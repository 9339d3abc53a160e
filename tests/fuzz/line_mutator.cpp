#include "tests/fuzz/line_mutator.h"

#include <algorithm>
#include <array>
#include <vector>

namespace delvewick::fuzz {
namespace {

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

/// A random piece of text between two separators, after the first line.
std::string_view any_stretch(std::string_view text, std::string_view separators, Random& dice) {
  text.remove_prefix(std::min(first_line(text).size() + 1, text.size()));
  const std::size_t start = text.find_last_of(separators, dice.below(static_cast<int>(text.size()))) + 1;
  text.remove_prefix(start);
  return text.substr(0, text.find_first_of(separators));
}

}  // namespace

std::string with_changed_line(std::string_view text, std::span<const std::string> seeds, Random& dice) {
  constexpr std::array numbers{"0",   "1",   "-1",   "2",   "0.5",  "1e-30", "64",
                               "255", "360", "1000", "1e6", "-1e6", "1e30",  ""};
  std::vector<std::string_view> donors{text};
  for (const std::string& seed : seeds) {
    if (first_line(seed) == first_line(text)) donors.emplace_back(seed);
  }
  const std::string_view separators = dice.pick(std::array{"\n", " \n", " \n=,*/:"});
  std::string_view old = any_stretch(text, separators, dice);
  std::string replacement{any_stretch(dice.pick(donors), separators, dice)};
  if (old.find_first_not_of("0123456789.-") == std::string_view::npos) {
    replacement = dice.pick(numbers);
  } else if (dice.chance(35)) {
    replacement = std::string{old} + separators.front() + replacement;
  } else if (dice.chance(50)) {
    replacement.clear();
    // Shorter inputs run faster.
    if (separators == "\n") {
      const std::string_view rest = text.substr(old.data() - text.data());
      old = rest.substr(0, rest.find('\n', dice.below(2000)));
    }
  }
  return std::string{text}.replace(old.data() - text.data(), old.size(), replacement);
}

}  // namespace delvewick::fuzz
