#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/json_edit.h"
#include "engine/dungeon/level.h"

// What an edit did, found by comparing the level before and after it, so that no tool has to say.
namespace delvewick::designer {

enum class ChangeKind : std::uint8_t { removed, changed, moved };
constexpr auto names_of(ChangeKind) { return names("Removed", "Changed", "Moved"); }

struct LevelChange {
  ChangeKind kind = ChangeKind::removed;
  /// "key 'iron' at 4,7".
  std::string words;
  /// Where it was; none for a count of cells.
  std::optional<Cell> cell;
};

struct LevelDiff {
  /// Removals first. What the edit added is not listed.
  std::vector<LevelChange> changes;
  /// For each entry of the old level's file, its path in the new one, if it is still there.
  std::map<std::string, std::optional<std::string>> new_paths;
};

LevelDiff diff_levels(const Level& before, const Level& after);

/// Each field goes with its owner, or is dropped with it. One whose owner is not listed stays where it is.
UnknownFields with_new_paths(const UnknownFields& fields,
                             const std::map<std::string, std::optional<std::string>>& new_paths);

}  // namespace delvewick::designer
