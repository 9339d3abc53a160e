#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include <algorithm>
#include "engine/dungeon/occupants.h"
#include "game/content/terms.h"
#include "game/rules/model/statuses.h"

namespace delvewick::game {

inline constexpr int largest_party = 6;
inline constexpr int row_size = 3;
inline constexpr int largest_roster = 20;

/// One thing, or a stack of things that are just alike.
struct Item {
  ItemId kind;
  int count = 1;
  ItemDetails details;
  /// For kit that the guild has lent, the `recruit_number` of the hero who came with it. Otherwise 0.
  int lent_to = 0;

  bool operator==(const Item&) const = default;
};

struct ClassLevels {
  ClassId hero_class;
  int levels = 1;

  bool operator==(const ClassLevels&) const = default;
};

struct Hero {
  std::string name;
  RaceId race;
  ClassId hero_class;
  std::string portrait;
  Attributes attributes;
  int level = 1;
  int experience = 0;
  int hit_points = 1;
  int max_hit_points = 1;
  int spell_points = 0;
  int max_spell_points = 0;
  std::vector<SpellId> spells;
  Statuses statuses;
  EnumArray<Slot, std::optional<Item>> gear;
  /// The levels that were gained in other classes. The rest belong to `hero_class`.
  std::vector<ClassLevels> former_classes;
  /// Counts from 1 for those created at the guild. Otherwise 0.
  int recruit_number = 0;
  std::vector<TalentId> talents;
  /// Earned, and still to be spent.
  int attribute_points = 0;
  /// Bought at the guild.
  int lessons = 0;

  bool operator==(const Hero&) const = default;
};

/// Relics of which the party may take one.
struct RelicOffer {
  std::vector<RelicId> relics;
  bool operator==(const RelicOffer&) const = default;
};

struct Party {
  /// In marching order. The first three who are standing make the front row.
  std::vector<Hero> heroes;
  std::vector<Item> bag;
  int gold = 0;
  /// The torch or lantern in use. Its `charges` are the turns that it has left.
  std::optional<Item> light;
  bool has_goal = false;
  /// The turns that each has left.
  EnumArray<Blessing, int> blessings;
  /// The disguised kinds of item that the party has identified.
  std::set<ItemId> known_kinds;
  std::vector<RelicId> relics;
  /// The oldest first. They wait until the player decides.
  std::vector<RelicOffer> relic_offers;

  bool operator==(const Party&) const = default;
};

inline bool anyone_standing(const std::vector<Hero>& heroes) {
  return std::ranges::any_of(heroes, is_standing, &Hero::statuses);
}

}  // namespace delvewick::game
