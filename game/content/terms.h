#pragma once

#include <vector>
#include "engine/core/id.h"
#include "engine/core/names.h"
#include "game/content/enum_sets.h"

// The ids and enumerations that all kinds of content share.
namespace delvewick::game {

using RaceId = Id<struct RaceTag>;
using ClassId = Id<struct ClassTag>;
using SpellId = Id<struct SpellTag>;
using ItemId = Id<struct ItemTag>;
using MonsterId = Id<struct MonsterTag>;
using ThemeId = Id<struct ThemeTag>;
using TrapId = Id<struct TrapTag>;
using FountainEffectId = Id<struct FountainEffectTag>;
using StatusId = Id<struct StatusTag>;
using SkillId = Id<struct SkillTag>;
using PathId = Id<struct PathTag>;
using TalentId = Id<struct TalentTag>;
using RelicId = Id<struct RelicTag>;
using AffixId = Id<struct AffixTag>;
using FormationId = Id<struct FormationTag>;
using DifficultyId = Id<struct DifficultyTag>;
using ChallengeId = Id<struct ChallengeTag>;
using DesignId = Id<struct DesignTag>;

enum class Attribute { strength, intelligence, piety, vitality, agility, luck };
constexpr auto names_of(Attribute) {
  return names("strength", "intelligence", "piety", "vitality", "agility", "luck");
}
using Attributes = EnumArray<Attribute, int>;
inline constexpr int highest_attribute = 18;

enum class Element { physical, fire, cold, shock, acid, poison, holy, shadow };
constexpr auto names_of(Element) {
  return names("physical", "fire", "cold", "shock", "acid", "poison", "holy", "shadow");
}

enum class Family { beast, humanoid, undead, plant, ooze, construct, demon, dragon };
constexpr auto names_of(Family) {
  return names("beast", "humanoid", "undead", "plant", "ooze", "construct", "demon", "dragon");
}

enum class School { mage, priest };
constexpr auto names_of(School) { return names("mage", "priest"); }
inline constexpr int highest_circle = 7;

/// What gear, spells and curses add to or take from. More is always better, armour included.
enum class Stat { armour, attack, damage, speed };
constexpr auto names_of(Stat) { return names("armour", "attack", "damage", "speed"); }
using Stats = EnumArray<Stat, int>;

/// Magic that lies on the whole party for a number of turns.
enum class Blessing { light, levitation, shield, true_sight, stealth };
constexpr auto names_of(Blessing) { return names("light", "levitation", "shield", "true_sight", "stealth"); }

/// Where a hero wears things. The party carries one light between them.
enum class Slot { weapon, armour, shield, helm, ring };
constexpr auto names_of(Slot) { return names("weapon", "armour", "shield", "helm", "ring"); }

/// What a class must have learned to use a piece of gear.
enum class Training { blunt, blades, heavy_weapons, missiles, light_armour, heavy_armour, shields };
constexpr auto names_of(Training) {
  return names("blunt", "blades", "heavy_weapons", "missiles", "light_armour", "heavy_armour", "shields");
}

enum class Row { front, back };
constexpr auto names_of(Row) { return names("front", "back"); }

/// Resisting an element halves its damage; a weakness adds half.
struct Defences {
  EnumSet<Element> resists;
  EnumSet<Element> weak_to;
  std::vector<StatusId> immune_to;

  bool operator==(const Defences&) const = default;
};

}  // namespace delvewick::game
