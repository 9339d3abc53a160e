#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Text is UTF-8 everywhere. These keep an edit or a line break from cutting a character in two.
// A byte that belongs to no character counts as one, U+FFFD.
namespace delvewick {

bool is_utf8(std::string_view text);

/// Splits the text into one view for each character.
std::vector<std::string_view> characters(std::string_view text);

std::u32string code_points(std::string_view text);

std::string encode_utf8(char32_t point);

std::string_view first_characters(std::string_view text, std::size_t count);

void drop_last_character(std::string& text);

}  // namespace delvewick
