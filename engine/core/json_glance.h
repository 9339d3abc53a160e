#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/core/json_reader.h"

// A look at a file's top-level fields, without the time and memory that building the rest takes.
namespace delvewick {

/// Gives `look` the root, with every list and object in it emptied; `look` may throw a Failure. Does nothing
/// if the text is not a JSON object: the real parse will say where it is at fault.
void glance_at_json(std::string_view text, std::string source, const std::function<void(JsonNode)>& look);

/// The `format` field as a plain name, or empty. A fault in a list or an object after it does not hide it.
std::string declared_format(std::string_view text);

/// The `version` field of a file of that format, or 0. It is found in the same way.
int declared_version(std::string_view text, std::string_view format);

}  // namespace delvewick
