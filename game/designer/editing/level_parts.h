#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/dungeon/level.h"

namespace delvewick::designer {

/// Anything that has an entry in a level's file, in a form in which all can be compared.
struct LevelPart {
  /// Of its entry in `level_json`: "/monsters/2".
  std::string path;
  /// Only a part of the same sort can be this one after an edit.
  std::string sort;
  Cell cell;
  std::optional<Direction> side;
  /// What it is, wherever it stands: "chest with 50 gold, torch".
  std::string words;
  /// A rank or the loot of a group, or an action of a trigger, whose own words cover it.
  bool is_inner = false;
};

std::vector<LevelPart> parts_of(const Level& level);

}  // namespace delvewick::designer
