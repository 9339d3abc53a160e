#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"

// Rewriting a file without losing the fields that its reader does not know.
namespace delvewick {

struct UnknownField {
  /// The path of the object that has it, in lower case: "" or "/monsters/2".
  std::string owner;
  std::string name;
  /// As JSON text.
  std::string value;

  auto operator<=>(const UnknownField&) const = default;
};

using UnknownFields = std::vector<UnknownField>;

/// A format's reader, run only to learn which fields it asks for. It may throw a Failure.
using FormatReader = std::function<void(JsonNode)>;

/// The fields that `read` does not ask for, at any depth, in the order of the text.
Result<UnknownFields> unknown_fields(const std::string& text, const FormatReader& read);

/// The document as a file, with those fields added. One is left out if its owner is not there, if the owner
/// has a field of that name, or if `read` would give it a meaning there.
Result<std::string> pretty_text_with(const JsonValue& document, const UnknownFields& fields,
                                     const FormatReader& read);

/// Whether parsing the text and writing it as a page gives the same text, line ends aside. If not, it holds
/// something that a rewrite loses: comments, a layout of its own, a repeated field or a very long number.
bool survives_rewriting(std::string text);

}  // namespace delvewick
