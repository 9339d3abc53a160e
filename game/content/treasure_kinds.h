#pragma once

#include <string>
#include <vector>

#include "game/content/passives.h"

namespace delvewick::game {

/// It belongs to the party for the rest of the game, and its passive applies to every hero.
struct Relic {
  RelicId id;
  std::string name;
  std::string description;
  /// What it costs the party, in words. It may be empty.
  std::string drawback;
  int first_depth = 1;
  Passive passive;
};

/// A property of one piece of gear. Its name follows the item's: "Long Sword of Embers".
struct Affix {
  AffixId id;
  std::string name;
  std::string description;
  std::string drawback;
  EnumSet<Slot> slots;
  int first_depth = 1;
  int weight = 10;
  /// Added to the item's.
  int price = 0;
  Passive passive;
};

}  // namespace delvewick::game
