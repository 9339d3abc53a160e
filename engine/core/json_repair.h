#pragma once

#include <string>
#include <string_view>

namespace delvewick {

/// Turns each mistyped value, such as `110%`, into text, so that the rest of the file can be parsed and the
/// reader can skip that value alone. The file's structure is not repaired.
std::string with_bad_values_quoted(std::string_view text);

}  // namespace delvewick
