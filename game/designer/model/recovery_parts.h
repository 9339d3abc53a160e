#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/json_reader.h"
#include "game/designer/adventure/adventure.h"

namespace delvewick::designer {

/// The large parts of an adventure beside a recovery file, one to a file, so that an edit writes only what it
/// changed. A part is never rewritten, so the recovery file on disk always finds those that it names.
class RecoveryParts {
 public:
  /// Starts afresh in that folder.
  void use_folder(std::filesystem::path folder);

  /// Writes the parts that are new, and returns the list of them all. Throws a Failure.
  JsonValue write(const Adventure* adventure);
  /// Call it once the recovery file has that list.
  void remove_unlisted();

 private:
  struct Part {
    std::shared_ptr<const void> shared;
    JsonTree document;
    std::string file;
    bool is_listed = true;
  };

  /// Returns its file's name.
  std::string keep(Part part, const std::function<std::string()>& bytes);

  std::filesystem::path folder_;
  std::vector<Part> parts_;
  int written_ = 0;
};

/// Reads what `write` returned. Throws a Failure.
Adventure read_recovery_parts(JsonNode list, const std::filesystem::path& folder);

}  // namespace delvewick::designer
