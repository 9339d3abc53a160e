#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "engine/core/result.h"

namespace delvewick {

/// Both ends included.
struct NumberRange {
  std::int64_t first = 0;
  std::int64_t last = 0;

  std::int64_t size() const { return last - first + 1; }
};

/// "3..7", or "3" alone. `flag` names it in messages.
Result<NumberRange> parse_range(std::string_view flag, std::string_view text);

/// A range of numeric seeds, or one seed of any text.
struct SeedRange {
  NumberRange numbers;
  std::string word;

  std::int64_t size() const { return numbers.size(); }
  std::string operator[](std::int64_t index) const {
    return word.empty() ? std::to_string(numbers.first + index) : word;
  }
};

Result<SeedRange> parse_seeds(std::string_view flag, std::string_view text);

/// Two whole numbers in the given `form`, "X,Y" or "WxH".
Result<std::pair<int, int>> parse_two_numbers(std::string_view flag, std::string_view form,
                                              std::string_view text);

}  // namespace delvewick
