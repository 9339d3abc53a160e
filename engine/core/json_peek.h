#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/core/json_reader.h"

// Reads a file's top-level fields without the time and memory of a full parse.
namespace delvewick {

/// Calls `look` with the root object, in which every list and object is empty; `look` may throw a Failure.
/// Does nothing if the text is not a JSON object, since the full parse will report that.
void peek_at_json(std::string_view text, std::string source, const std::function<void(JsonNode)>& look);

/// The `format` field as a plain name, or empty. It is found even if a later list or object has a syntax
/// error.
std::string declared_format(std::string_view text);

/// The `version` field if the file has that format, otherwise 0. Later syntax errors do not hide it.
int declared_version(std::string_view text, std::string_view format);

}  // namespace delvewick
