#pragma once

#include <string>
#include <vector>

#include "game/content/passives.h"

namespace delvewick::game {

/// An order besides attacking and casting. It is only for fights.
struct Skill {
  SkillId id;
  std::string name;
  std::string description;
  /// These know it from their first level. Others need a passive that grants it.
  std::vector<ClassId> classes;
  /// The rounds before it can be used again, counting this one.
  int cooldown = 0;
  int spell_points = 0;
  /// Of the user's most hit points. It never kills.
  int health_percent = 0;
  /// Comes before anything that is not.
  bool is_quick = false;
  /// Its target must be one that the user could attack.
  bool needs_reach = false;
  CombatCondition condition;
  Power power;
};

/// One way of building a class.
struct TalentPath {
  PathId id;
  std::string name;
  std::string description;
  ClassId hero_class;
  /// Those that it recommends raising.
  std::vector<Attribute> attributes;
};

struct Talent {
  TalentId id;
  std::string name;
  std::string description;
  PathId path;
  /// The hero's level, and the talents of the same path, that it needs.
  int level = 1;
  int after = 0;
  Passive passive;
};

}  // namespace delvewick::game
