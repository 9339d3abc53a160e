#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// How a line of text divides into pieces that can each be shaped alone.
namespace delvewick::platform {

enum class TextDirection : std::uint8_t { left_to_right, right_to_left };

/// A stretch of a line in one script and one direction.
struct TextRun {
  /// In logical (reading) order.
  std::string text;
  /// Its ISO 15924 code, such as "Deva".
  std::string script;
  TextDirection direction = TextDirection::left_to_right;

  bool operator==(const TextRun&) const = default;
};

/// Right to left if any of the letters in these phrases is.
TextDirection direction_of_language(std::string_view phrases);

/// The direction of the line's letters; where it has both kinds, as with a Hebrew name in an English
/// sentence, that of the `language`.
TextDirection direction_of_line(std::string_view line, TextDirection language);

/// The line's runs as they are shown, from left to right.
std::vector<TextRun> runs_of_line(std::string_view line, TextDirection language);

/// Splits text into what a reader sees as single letters, including marks and conjuncts. Text is cut only
/// between these.
std::vector<std::string_view> graphemes(std::string_view text);

/// False for joiners, direction marks and the like, which no font needs to have.
bool needs_glyph(char32_t letter);

/// How wide a terminal would make it: 0 for a mark, 2 for a kanji, and otherwise 1.
int columns_of(char32_t letter);

}  // namespace delvewick::platform
