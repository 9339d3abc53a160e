#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/result.h"

namespace delvewick {

std::string_view trimmed(std::string_view text);

/// Normalises a name for comparison: trims it and lowers its ASCII letters.
std::string plain_name(std::string_view text);

/// The number that `text` spells, spaces around it aside. Independent of the locale.
std::optional<double> parse_number(std::string_view text);

/// The known name that is fewest edits away from `name`; empty if none is known.
std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known);

/// "a, b or c".
std::string list_of_choices(std::span<const std::string_view> choices);

/// A text file's bytes as UTF-8: a byte-order mark is dropped, and UTF-16 is converted.
Result<std::string> decode_text(std::string bytes);

}  // namespace delvewick
