#pragma once

#include <string>

#include "engine/core/result.h"

namespace delvewick {

inline constexpr int deepest_json_nesting = 64;

/// Readies typed JSON for a strict parser: blanks trailing commas, leaving every line and column
/// where it was, and refuses nesting past the limit before it can exhaust the stack.
Result<> relax_json(std::string& text);

}  // namespace delvewick
