#include "engine/core/ranges.h"

#include <charconv>

#include "engine/core/seed.h"
#include "engine/core/text.h"

namespace delvewick {
namespace {

constexpr std::string_view range_dots = "..";

std::optional<std::int64_t> whole_number_of(std::string_view text) {
  // Small enough that a range's size cannot overflow.
  constexpr std::int64_t largest = 999'999'999'999'999'999;
  text = trimmed(text);
  const char* begin = std::to_address(text.begin());
  const char* end = std::to_address(text.end());
  std::int64_t number = 0;
  const auto [stop, error] = std::from_chars(begin, end, number);
  if (error != std::errc{} || stop != end || number < -largest || number > largest) return std::nullopt;
  return number;
}

}  // namespace

Result<NumberRange> parse_range(std::string_view flag, std::string_view text) {
  const std::size_t dots = text.find(range_dots);
  const auto first = whole_number_of(text.substr(0, dots));
  const auto last =
      dots == std::string_view::npos ? first : whole_number_of(text.substr(dots + range_dots.size()));
  if (!first || !last)
    return failure("{}: expected a range of whole numbers such as 1..10, found '{}'", flag, text);
  if (*first > *last) return failure("{}: the range '{}' runs backwards", flag, text);
  return NumberRange{*first, *last};
}

Result<SeedRange> parse_seeds(std::string_view flag, std::string_view text) {
  if (!text.empty() && text.find(range_dots) == std::string_view::npos) {
    Result<std::string> seed = parse_seed(text);
    if (!seed) return failure("{}: {}", flag, seed.error().message);
    return SeedRange{.word = *std::move(seed)};
  }
  return parse_range(flag, text).map([](NumberRange numbers) { return SeedRange{numbers}; });
}

Result<std::pair<int, int>> parse_two_numbers(std::string_view flag, std::string_view form,
                                              std::string_view text) {
  const std::string lowered = plain_name(text);
  const std::size_t split = lowered.find(form[1]);
  const auto first = whole_number_of(lowered.substr(0, split));
  const auto second = split == std::string::npos ? std::nullopt : whole_number_of(lowered.substr(split + 1));
  if (!first || !second || !std::in_range<int>(*first) || !std::in_range<int>(*second))
    return failure("{}: expected {}, found '{}'", flag, form, text);
  return std::pair{static_cast<int>(*first), static_cast<int>(*second)};
}

}  // namespace delvewick
