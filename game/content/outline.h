#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/image.h"
#include "game/content/terms.h"

namespace delvewick::game {

/// The theme lasts until the next one starts.
struct ThemeStart {
  int depth = 1;
  ThemeId theme;
};

/// Of several for one depth, the seed picks one.
struct BossPlace {
  int depth = 1;
  MonsterId monster;
};

/// What the party must carry out.
struct Goal {
  /// Gives its name and its icon.
  ItemId item;
  /// Its picture in the dungeon, under `props`.
  std::string prop;
  /// Heard as it is taken.
  std::string sound;
  Color glow;
};

/// What happens once the goal is taken.
struct Finale {
  /// What follows the party from floor to floor. This gives its name, what it does to a party that it
  /// catches, and its picture under `props`.
  TrapId pursuer;
  /// The turns by which it is behind on each floor.
  int head_start = 10;
  /// The colour that the light of each floor turns.
  Color light;
  /// Props that are strewn along the way out.
  std::vector<std::string> props;
  /// What a cell does to a party that steps in while its roof is coming down. With none, roofs hold.
  std::optional<TrapId> falls;
};

/// Shown as a game starts, unless it has no text.
struct OpeningScene {
  std::string text;
  /// A path under `art`, such as "screens/inn". It may be empty.
  std::string picture;
};

struct StartingParty {
  /// With none, the player chooses.
  std::vector<DesignId> heroes;
  int level = 1;
  /// In place of the usual purse.
  std::optional<int> gold;
  /// Besides the usual supplies.
  std::vector<ItemId> items;
};

/// What a campaign file says of its dungeon besides the levels themselves.
struct Outline {
  int goal_depth = 0;
  std::vector<int> waystone_depths;
  /// From the top down.
  std::vector<ThemeStart> themes;
  std::vector<BossPlace> bosses;
  std::vector<BossPlace> stalkers;
  /// Sets of monsters. The seed leaves one of each out of a run.
  std::vector<std::vector<MonsterId>> alternates;
  /// The share of the relics that a run has.
  int relic_percent = 100;
  std::optional<Finale> finale;
  /// The ids of the districts that are not left to the seed, by depth.
  std::map<int, std::string> districts;
  /// Only in a file that leaves them to the standard campaign are these two missing.
  std::optional<Goal> goal;
  std::optional<std::string> victory_picture;
  /// Phrases by key, such as "epilogue.won", in place of the game's own.
  std::map<std::string, std::string> words;
  std::string author;
  OpeningScene opening;
  StartingParty party;
  /// Without one, the party rests at the entrance and at waystones.
  bool has_town = true;
};

}  // namespace delvewick::game
