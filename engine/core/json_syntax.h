#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace delvewick {

inline constexpr int deepest_json_nesting = 64;
/// A value takes far more room in memory than in a file. No sound file within the size limit has this many.
inline constexpr int most_json_values = 3'000'000;

/// Readies typed JSON for a strict parser: blanks trailing commas, leaving every line and column
/// where it was, and refuses what is past the limits before it can exhaust the stack or the memory.
Result<> relax_json(std::string& text);

/// The text without its comments, and with the lists and objects below the top level emptied.
std::string outline_of_json(std::string_view text);

}  // namespace delvewick
