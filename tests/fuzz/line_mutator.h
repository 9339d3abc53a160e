#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/core/random.h"

namespace delvewick::fuzz {

/// Mutates a number, a word or some lines of an art or sound source. New words and lines come from seeds with
/// the same first line, which is never changed.
std::string with_changed_line(std::string_view text, std::span<const std::string> seeds, Random& dice);

}  // namespace delvewick::fuzz
