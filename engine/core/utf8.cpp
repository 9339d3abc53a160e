#include "engine/core/utf8.h"

#include <utf8proc.h>

#include <array>
#include <optional>

namespace delvewick {
namespace {

// Removes and returns the first character of `text`. For invalid UTF-8, removes one byte and returns nullopt.
std::optional<char32_t> take_code_point(std::string_view& text) {
  utf8proc_int32_t point = 0;
  const auto length =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return length > 0 ? std::optional{static_cast<char32_t>(point)} : std::nullopt;
}

}  // namespace

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_code_point(text)) return false;
  }
  return true;
}

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> found;
  for (; !text.empty(); text.remove_prefix(found.back().size())) found.push_back(first_characters(text, 1));
  return found;
}

std::u32string code_points(std::string_view text) {
  std::u32string points;
  while (!text.empty()) points += take_code_point(text).value_or(U'\ufffd');
  return points;
}

std::string encode_utf8(char32_t point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data());
  return {bytes.begin(), bytes.begin() + length};
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_code_point(rest);
  return text.substr(0, text.size() - rest.size());
}

void drop_last_character(std::string& text) {
  if (!text.empty()) text.resize(text.size() - characters(text).back().size());
}

}  // namespace delvewick
