#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

// Text is UTF-8 everywhere. These keep an edit or a line break from cutting a character in two.
namespace delvewick {

constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

/// Splits the text into one view for each character.
inline std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) {
    std::size_t length = 1;
    while (length < text.size() && continues_character(text[length])) ++length;
    found.push_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return found;
}

inline std::u32string code_points(std::string_view text) {
  std::u32string points;
  for (const std::string_view bytes : characters(text)) {
    const unsigned lead_mask = bytes.size() == 1 ? 0xffU : 0x7fU >> std::min<std::size_t>(bytes.size(), 7);
    char32_t point = static_cast<unsigned char>(bytes[0]) & lead_mask;
    for (const char byte : bytes.substr(1)) point = point << 6 | (static_cast<unsigned char>(byte) & 0x3fU);
    points += point;
  }
  return points;
}

inline void drop_last_character(std::string& text) {
  while (!text.empty() && continues_character(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

}  // namespace delvewick
