#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/geometry.h"

// What stands or lies in a level and can move or be taken. Types are ids in the game's content.
namespace delvewick {

enum class Rarity : std::uint8_t { common, uncommon, rare };
constexpr auto names_of(Rarity) { return names("common", "uncommon", "rare"); }

enum class Activity : std::uint8_t { sleeping, patrolling, guarding, chasing, fleeing };
constexpr auto names_of(Activity) {
  return names("sleeping", "patrolling", "guarding", "chasing", "fleeing");
}

/// The item whose `count` is a number of coins.
inline constexpr std::string_view gold_item = "gold";

/// What sets one item apart from others of its type.
struct ItemDetails {
  int enchantment = 0;
  bool cursed = false;
  bool identified = true;
  /// Uses of a wand, or turns of a light.
  int charges = 0;
  /// The id of its affix, or empty.
  std::string affix;

  bool operator==(const ItemDetails&) const = default;
};

struct FloorItem {
  Cell cell;
  std::string type;
  int count = 1;
  /// If there are none yet, the game rolls them when the party first arrives.
  std::optional<ItemDetails> details;

  bool operator==(const FloorItem&) const = default;
};

struct GroupMembers {
  std::string type;
  int count = 1;

  bool operator==(const GroupMembers&) const = default;
};

/// What a stalker has besides what any group has: the place that it keeps to, and its next move.
struct Den {
  /// It never leaves these cells.
  Area area;
  /// Where it goes back to.
  Cell post;
  /// The cell that it is about to charge to, land on or strike.
  std::optional<Cell> mark;
  /// Turns until it does so or, with no mark, until it moves again.
  int wait = 0;
  /// The party knows of it.
  bool met = false;
  /// A trap holds it.
  bool snared = false;
  /// A trap has hurt it, for good.
  bool wounded = false;

  bool operator==(const Den&) const = default;
};

/// A group of monsters that is fought together. The map shows it as its leading kind.
struct MonsterGroup {
  Cell cell;
  std::string type;
  int level = 1;
  Rarity rarity = Rarity::common;
  bool boss = false;
  Activity activity = Activity::guarding;
  Direction facing = Direction::south;

  /// Its ranks, nearest first. If there are none yet, the game rolls them when it is first fought.
  std::vector<GroupMembers> members;
  /// Turns for which it goes on chasing or fleeing with the party out of sight.
  int alert_turns = 0;
  /// Turns for which it stands still after the party has fled from it.
  int dazed_turns = 0;
  /// The items that it has stolen. Their `cell` is unused.
  std::vector<FloorItem> loot;
  /// Only for a stalker. One that has none is given one when the party first arrives.
  std::optional<Den> den;

  bool operator==(const MonsterGroup&) const = default;
};

}  // namespace delvewick
