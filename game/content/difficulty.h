#pragma once

#include <string>

#include "game/content/terms.h"

namespace delvewick::game {

struct Difficulty {
  DifficultyId id;
  std::string name;
  std::string description;
  // Both in percent.
  int monster_health = 100;
  int monster_damage = 100;
};

}  // namespace delvewick::game
