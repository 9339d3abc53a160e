#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/content/passives.h"
#include "game/content/terms.h"

namespace delvewick::game {

/// `wand` covers staffs that are only pointed; `light` covers torches, lanterns and artifact lights.
enum class Category {
  weapon,
  armour,
  shield,
  helm,
  ring,
  potion,
  scroll,
  wand,
  food,
  light,
  oil,
  gold,
  goal
};
constexpr auto names_of(Category) {
  return names("weapon", "armour", "shield", "helm", "ring", "potion", "scroll", "wand", "food", "light",
               "oil", "gold", "amulet");
}

/// The first categories are the slots, in order.
constexpr std::optional<Slot> slot_for(Category category) {
  return index_of(category) < count_of<Slot> ? std::optional{static_cast<Slot>(category)} : std::nullopt;
}

struct Weapon {
  Dice damage{1, 2};
  Element element = Element::physical;
  /// Strikes from the back row, and any rank.
  bool reach = false;
  /// Does double damage to this family.
  std::optional<Family> bane;
  std::vector<Effect> on_hit;
};

struct LightStats {
  int radius = 0;
  /// Turns of burning; 0 for a light that never dies.
  int fuel = 0;
  bool refillable = false;
};

struct ItemKind {
  ItemId id;
  std::string name;
  std::string description;
  /// What it is called until identified ("Cloudy potion"); empty if it is known on sight.
  std::string unidentified_name;
  /// The item whose icon stands in if it has none. It may be empty.
  std::string art;
  Category category = Category::food;
  /// For text maps.
  char glyph = '?';
  int price = 0;

  /// Where it is found: from `first_depth` to `last_depth`, this often, and if themed only in that theme.
  int first_depth = 1;
  int last_depth = 0;
  int weight = 0;
  std::optional<ThemeId> theme;
  /// The town's shop sells it once the party has been this deep.
  std::optional<int> sold_from;

  // What it does when worn.
  std::optional<Training> needs;
  Stats stats;
  Passive passive;
  EnumSet<Blessing> blessings;
  /// Hit points regained each round, and every few steps.
  int regeneration = 0;
  bool rusts = false;
  bool always_cursed = false;
  Weapon weapon;
  LightStats lamp;

  /// What it does when used. That spends a charge if it has `charges`, and otherwise the item.
  std::optional<Power> use;
  Dice charges;
};

}  // namespace delvewick::game
