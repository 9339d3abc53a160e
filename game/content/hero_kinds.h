#pragma once

#include <string>
#include <vector>

#include "game/content/passives.h"
#include "game/content/terms.h"

namespace delvewick::game {

struct Race {
  RaceId id;
  std::string name;
  std::string description;
  Attributes base;
  Passive passive;
  /// Ids of pictures in art/portraits.
  std::vector<std::string> portraits;
};

/// What a class can do that no other can. Files call these its `talents`.
enum class Aptitude { dispel, thievery, hide, identify, critical };
constexpr auto names_of(Aptitude) { return names("dispel", "thievery", "hide", "identify", "critical"); }

/// How a class learns one school: the first circle at `first_level`, then another every so many levels.
struct SpellProgression {
  School school = School::mage;
  int first_level = 1;
  int levels_per_circle = 2;
  int points_per_level = 0;
};

struct HeroClass {
  ClassId id;
  std::string name;
  std::string description;
  Attributes needs;
  /// Gains a point every few levels.
  Attribute prime = Attribute::strength;
  int hit_die = 6;
  /// Points of attack bonus for every ten levels.
  int attack_growth = 0;
  /// An extra swing for every so many levels; 0 for none.
  int levels_per_swing = 0;
  EnumSet<Aptitude> aptitudes;
  EnumSet<Training> training;
  std::vector<SpellProgression> schools;
  /// What a new hero wears.
  std::vector<ItemId> kit;
};

struct Spell {
  SpellId id;
  std::string name;
  std::string description;
  School school = School::mage;
  int circle = 1;
  int cost = 1;
  Power power;
};

/// What a player chooses at the guild.
struct HeroDesign {
  std::string name;
  RaceId race;
  ClassId hero_class;
  std::string portrait;
  /// The race's base with the bonus points spent.
  Attributes attributes;

  bool operator==(const HeroDesign&) const = default;
};

/// A ready-made hero: one of the starting party, or of those who wait at the guild.
struct ReadyHero {
  DesignId id;
  HeroDesign design;
  bool in_party = false;
};

}  // namespace delvewick::game
