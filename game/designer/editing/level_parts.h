#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/dungeon/level.h"

namespace delvewick::designer {

/// One entry of a level's file, in a common form so that entries can be compared.
struct LevelPart {
  /// The path of its entry in `level_json`, such as "/monsters/2".
  std::string path;
  /// Its category. A diff matches only parts of the same sort.
  std::string sort;
  Cell cell;
  std::optional<Direction> side;
  /// A description without the position, such as "chest with 50 gold, torch".
  std::string words;
  /// It is nested in another part whose description covers it, like a group's loot or a trigger's action.
  bool is_inner = false;
};

std::vector<LevelPart> parts_of(const Level& level);

}  // namespace delvewick::designer
