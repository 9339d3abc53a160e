#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/dungeon/alternates.h"
#include "engine/dungeon/occupants.h"
#include "engine/generator/placement.h"
#include "engine/looks/district.h"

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
  /// A boss never spawns at random.
  bool is_boss = false;
  Activity activity = Activity::guarding;
  /// For a boss: what is written on the way to it, if anything.
  std::string hint;
  /// A stalker, like a boss, comes only where it is put.
  bool is_stalker = false;
  Alternate alternate;
};

struct BossEntry {
  /// One of the `monsters`.
  std::string type;
  int depth = 1;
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

/// A district that a campaign gives to one depth.
struct DistrictPlace {
  std::string district;
  int depth = 1;
};

struct Tables {
  std::vector<ThemeEntry> themes;
  /// A theme with no preset or no furnishing of its own borrows from the one that is here for the depth.
  std::vector<ThemeEntry> lending_themes;
  std::vector<SpawnEntry> monsters;
  std::vector<LootEntry> loot;
  /// Of several for one depth, the seed picks one.
  std::vector<BossEntry> bosses;
  std::vector<BossEntry> stalkers;
  int goal_depth = 0;
  std::vector<int> waystone_depths;
  /// In order of id, as `Looks::districts` gives them.
  std::vector<District> districts;
  std::vector<DistrictPlace> named_districts;
  /// What the game has dealt to a depth of a seed. It may be empty.
  std::function<std::vector<Placement>(std::string_view seed, int depth)> placements;
};

/// The last theme that begins at or above that depth, or the first theme if none does.
ThemeEntry theme_entry_at(const std::vector<ThemeEntry>& themes, int depth);

/// The theme of a depth, which also names the preset that it gets unless another is asked for.
std::string theme_at(const Tables& tables, int depth);

/// The district of a depth: the one named for it, else `wanted`, else the seed's draw. A name counts only if
/// it is of the depth's theme. The draw repeats a district only when its theme has no other left. For a theme
/// with none, it is `plain_district()`.
const District& district_at(const Tables& tables, std::string_view seed, int depth,
                            std::string_view wanted = {});

/// Null if the depth has none.
const SpawnEntry* boss_at(const Tables& tables, std::string_view seed, int depth);

}  // namespace delvewick::generator
