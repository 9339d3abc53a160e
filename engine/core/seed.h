#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace delvewick {

/// In characters.
inline constexpr int longest_seed_text = 1000;

/// The seed that typed text stands for, in a flag, a screen or the workbench: the text without the spaces
/// around it, in Unicode's composed form (NFC). Text that is empty, too long or not one line is refused.
Result<std::string> parse_seed(std::string_view text);

}  // namespace delvewick
