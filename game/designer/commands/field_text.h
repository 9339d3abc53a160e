#pragma once

#include <string>
#include <string_view>

// Debian's Dear ImGui holds a character in 16 bits, and replaces any past U+FFFF, such as an emoji. Inside a
// text field each of those is spelled with five of Unicode's noncharacters, so that it comes out whole.
namespace delvewick::designer {

/// For text that goes into ImGui: a field's value, what is typed, and what is pasted.
std::string to_field_text(std::string_view text);

/// For text that comes out. A character that was partly deleted is dropped.
std::string from_field_text(std::string_view text);

}  // namespace delvewick::designer
