#pragma once

#include <string>
#include <string_view>

namespace delvewick {

/// Only the letters, digits and symbols of the text, in one case and one normal form, for comparing what
/// people type: " Open, SESAME!" gives "opensesame". Empty if the text is not UTF-8.
std::string folded_letters(std::string_view text);

/// The text with each accent joined to its letter, where macOS would write them apart. Empty if it is not
/// UTF-8.
std::string composed(std::string_view text);

/// The same for two file names that some system takes for one. Empty if the name is not UTF-8.
std::string folded_name(std::string_view name);

}  // namespace delvewick
