#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "engine/core/result.h"

// JSON as people type it, with comments and trailing commas. The text is UTF-8, and an error gives the line.
namespace delvewick {

inline constexpr int deepest_json_nesting = 64;
/// Limits memory, since a value is far larger in memory than in a file. No valid file within the size limit
/// has this many.
inline constexpr int most_json_values = 3'000'000;

/// A repeated field is kept twice, the second with a space after its name, so that the reader can refuse it
/// when it is looked up.
Result<nlohmann::json> parse_json(std::string_view text);

/// Keeps the fields in the order of the text. Of two with one name, the last wins.
Result<nlohmann::ordered_json> parse_json_in_order(std::string_view text);

/// Checks the syntax, the nesting and the number of values, and builds nothing.
Result<> check_json(std::string_view text);

struct JsonOutline {
  /// The top-level object as JSON, with every list and object in it emptied.
  std::string text;
  /// False if a fault inside one of them hid the fields that follow it.
  bool is_whole = true;
};

/// Fails if the top level has a syntax error, is cut short or is not an object.
Result<JsonOutline> outline_of_json(std::string_view text);

}  // namespace delvewick
