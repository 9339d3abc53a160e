#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/json_tree.h"
#include "game/designer/files/annotated_level.h"

namespace delvewick::designer {

struct AdventureFloor {
  /// Its entry in the campaign's `depths`, but for the `level`.
  JsonTree entry = JsonTree::object();
  /// The name of its level's file. Empty if the level is written in place.
  std::string file;
  /// Null for a floor that each player's seed generates.
  std::shared_ptr<const AnnotatedLevel> design;

  bool operator==(const AdventureFloor& other) const {
    const bool has_both = design != nullptr && other.design != nullptr;
    return entry == other.entry && file == other.file &&
           (design == other.design || (has_both && *design == *other.design));
  }
};

/// A campaign's folder, in memory. Copies share all that is large, so each undo step and each background job
/// can have its own.
struct Adventure {
  /// The campaign file, but for its `depths`.
  JsonTree settings;
  /// From depth 1 down.
  std::vector<AdventureFloor> floors;
  /// The pack's JSON files by name, such as "story/main.json".
  std::map<std::string, JsonTree> documents;
  /// Pictures and sounds by name, such as "art/props/bell.png".
  std::map<std::string, std::shared_ptr<const std::string>> media;

  bool operator==(const Adventure&) const = default;
};

}  // namespace delvewick::designer
