#pragma once

#include <string>
#include <vector>

#include "engine/dungeon/occupants.h"

// All that the generator needs to know of a game's content.
namespace delvewick::generator {

struct ThemeEntry {
  /// Also the name of the preset that lays out its levels.
  std::string name;
  /// It lasts until another theme begins.
  int first_depth = 1;
};

struct SpawnEntry {
  std::string type;
  int level = 1;
  Rarity rarity = Rarity::common;
  /// The theme that it is native to, if any.
  std::string theme;
  /// Not 0 for a boss, which waits on that depth and never spawns at random.
  int boss_depth = 0;
  Activity activity = Activity::guarding;
};

struct LootEntry {
  std::string type;
  int first_depth = 1;
  /// 0 if it is found all the way down.
  int last_depth = 0;
  int weight = 1;
  /// If not empty, it is found only there.
  std::string theme;
};

struct Tables {
  std::vector<ThemeEntry> themes{{"caves", 1}, {"catacombs", 5}, {"forge", 10}};
  std::vector<SpawnEntry> monsters;
  std::vector<LootEntry> loot;
  int goal_depth = 10;
  std::vector<int> waystone_depths{5, 8};
};

/// The theme of a depth, which also names the preset that it gets unless another is asked for.
std::string theme_at(const Tables& tables, int depth);

}  // namespace delvewick::generator
