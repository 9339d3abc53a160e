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

/// The document's text with the unknown fields put back. A field is dropped if its owner is gone, if the
/// owner already has a field of that name, or if `read` would now interpret it.
Result<std::string> pretty_text_with(const JsonValue& document, const UnknownFields& fields,
                                     const FormatReader& read);

/// Whether parsing and pretty-printing gives the same text, ignoring line ends. If not, a rewrite would lose
/// something: comments, custom layout, a repeated field or a very long number.
bool survives_rewriting(std::string text);

}  // namespace delvewick
