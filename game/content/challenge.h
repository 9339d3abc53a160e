#pragma once

#include <string>
#include <utility>
#include <vector>

#include "game/content/passives.h"
#include "game/content/tuning.h"

namespace delvewick::game {

/// A change to the rules that the player may choose for a whole game, for a higher score.
struct Challenge {
  ChallengeId id;
  std::string name;
  std::string description;
  int score_percent = 0;
  /// The numbers of `rules` that it replaces.
  std::vector<std::pair<int Tuning::*, int>> numbers;
  EnumSet<Ban> bans;
  /// Every hero has the one, and every monster the other.
  Passive heroes;
  Passive monsters;
};

}  // namespace delvewick::game
