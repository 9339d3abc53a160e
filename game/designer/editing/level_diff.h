#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/json_edit.h"
#include "engine/dungeon/level.h"

// Finds what an edit did by comparing the level before and after, so that tools need not report their
// changes.
namespace delvewick::designer {

enum class ChangeKind : std::uint8_t { removed, changed, moved };
constexpr auto names_of(ChangeKind) { return names("Removed", "Changed", "Moved"); }

struct LevelChange {
  ChangeKind kind = ChangeKind::removed;
  /// "key 'iron' at 4,7".
  std::string words;
  /// Where the change happened. Not set for a summary such as a count of cells.
  std::optional<Cell> cell;
};

struct LevelDiff {
  /// Removals first. What the edit added is not listed.
  std::vector<LevelChange> changes;
  /// For each entry of the old level's file, its path in the new one, if it is still there.
  std::map<std::string, std::optional<std::string>> new_paths;
};

LevelDiff diff_levels(const Level& before, const Level& after);

/// Moves each field to its owner's new path, or drops it if the owner was removed. Other fields are
/// unchanged.
UnknownFields with_new_paths(const UnknownFields& fields,
                             const std::map<std::string, std::optional<std::string>>& new_paths);

}  // namespace delvewick::designer
