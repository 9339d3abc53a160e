#pragma once

#include <optional>
#include <string>

#include "game/content/effects.h"
#include "game/content/terms.h"

namespace delvewick::game {

struct ThemeHazard {
  std::string name;
  std::string description;
  /// How often stepping on it does any harm.
  int chance = 100;
  int turns_lost = 0;
  Power power;
  /// Told as it does its harm. It may be empty.
  std::string message;
};

struct Theme {
  ThemeId id;
  std::string name;
  std::string description;
  /// Where a mod puts it in the standard campaign: see Outline.
  std::optional<int> first_depth;
  ThemeHazard hazard;
};

/// A floor trap has the id of its type in level files; the others are found on chests.
struct TrapKind {
  TrapId id;
  std::string name;
  std::string description;
  /// Told as it goes off, with {hero} for its victim. It may be empty.
  std::string message;
  bool on_chests = false;
  int first_depth = 1;
  int turns_lost = 0;
  Power power;
};

/// One of the things that a fountain's water may do.
struct FountainEffect {
  FountainEffectId id;
  std::string name;
  std::string description;
  int weight = 1;
  Power power;
};

}  // namespace delvewick::game
