#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/core/random.h"

namespace delvewick::fuzz {

/// Changes an art or sound source by a number, a word or some lines. New words and lines come from the seeds
/// that share its first line, which is left alone.
std::string with_changed_line(std::string_view text, std::span<const std::string> seeds, Random& dice);

}  // namespace delvewick::fuzz
