#pragma once

#include <string>

#include "engine/core/geometry.h"

// What stands or lies in a level and can move or be taken. Types are ids in the game's content.
namespace delvewick {

enum class Rarity : std::uint8_t { common, uncommon, rare };
constexpr auto names_of(Rarity) { return names("common", "uncommon", "rare"); }

enum class Activity : std::uint8_t { sleeping, patrolling, guarding, chasing, fleeing };
constexpr auto names_of(Activity) {
  return names("sleeping", "patrolling", "guarding", "chasing", "fleeing");
}

/// One fight, standing on the map as the kind that leads it.
struct MonsterGroup {
  Cell cell;
  std::string type;
  int level = 1;
  Rarity rarity = Rarity::common;
  bool boss = false;
  Activity activity = Activity::guarding;
  Direction facing = Direction::south;

  bool operator==(const MonsterGroup&) const = default;
};

/// The item whose `count` is a number of coins.
inline constexpr std::string_view gold_item = "gold";

struct FloorItem {
  Cell cell;
  std::string type;
  int count = 1;

  bool operator==(const FloorItem&) const = default;
};

}  // namespace delvewick
