#pragma once

#include <string>

#include "engine/core/json_edit.h"
#include "engine/dungeon/level.h"

namespace delvewick::designer {

/// A level, with the fields of its file that the game does not know, such as "author" or a door's "note".
struct AnnotatedLevel {
  Level level;
  /// Their owners are paths in `level_json(level)`.
  UnknownFields unknown;

  bool operator==(const AnnotatedLevel&) const = default;
};

/// `source` names the text in messages.
Result<AnnotatedLevel> parse_annotated_level(const std::string& text, const std::string& source,
                                             Warnings& warnings);

Result<std::string> level_text(const AnnotatedLevel& annotated);

}  // namespace delvewick::designer
