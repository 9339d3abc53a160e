#include "game/designer/commands/field_text.h"

#include "engine/core/utf8.h"

namespace delvewick::designer {
namespace {

// U+FDD0 to U+FDDF carry a character's first hex digit, and U+FDE0 to U+FDEF each of its other four.
constexpr char32_t first_digit_base = 0xfdd0;
constexpr char32_t later_digit_base = 0xfde0;
constexpr char32_t first_wide_character = 0x10000;

}  // namespace

std::string to_field_text(std::string_view text) {
  std::string spelled;
  for (const std::string_view bytes : characters(text)) {
    const char32_t point = code_points(bytes).front();
    if (point < first_wide_character) {
      spelled += bytes;
      continue;
    }
    for (int digit = 4; digit >= 0; --digit) {
      spelled += encode_utf8((digit == 4 ? first_digit_base : later_digit_base) +
                             ((point - first_wide_character) >> 4 * digit & 0xfU));
    }
  }
  return spelled;
}

std::string from_field_text(std::string_view text) {
  std::string plain;
  char32_t number = 0;
  int digits_left = 0;
  for (const std::string_view bytes : characters(text)) {
    const char32_t point = code_points(bytes).front();
    const char32_t base = point & ~0xfU;
    if (base == first_digit_base) {
      number = point - base;
      digits_left = 4;
    } else if (base != later_digit_base) {
      plain += bytes;
      digits_left = 0;
    } else if (digits_left > 0) {
      number = number << 4 | (point - base);
      if (--digits_left == 0) plain += encode_utf8(number + first_wide_character);
    }
  }
  return plain;
}

}  // namespace delvewick::designer
