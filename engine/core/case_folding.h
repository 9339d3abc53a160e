#pragma once

#include <string>
#include <string_view>

namespace delvewick {

/// Only the letters, digits and symbols of the text, in one case and one normal form, for comparing what
/// people type: " Open, SESAME!" gives "opensesame". Empty if the text is not UTF-8.
std::string folded_letters(std::string_view text);

}  // namespace delvewick
