#pragma once

#include <string>

#include "game/content/passives.h"

namespace delvewick::game {

struct StatusKind {
  StatusId id;
  std::string name;
  std::string description;
  /// "falls asleep" and "wakes", as in "Ada falls asleep".
  std::string gain_verb;
  std::string loss_verb;
  bool is_helpful = false;
  /// Rounds, counting the one in which it is gained; 0 for until it is cured.
  int turns = 0;
  int strength = 1;
  /// Added for each level of whoever inflicts it.
  int strength_per_level = 0;
  /// Gaining it again adds to its strength up to this. Otherwise the greater strength stands.
  int most_strength = 0;
  /// It outlasts the fight.
  bool lingers = false;
  /// Gaining it ends these, as water puts out fire.
  std::vector<StatusId> replaces;
  Passive passive;
};

}  // namespace delvewick::game
