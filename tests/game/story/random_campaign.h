#pragma once

#include <string>
#include <vector>

#include "engine/core/random.h"
#include "engine/dungeon/level.h"

namespace delvewick::game {

/// Two short floors and a few events. Each text in the story is unlike the others.
struct RandomCampaign {
  std::string sections;
  std::vector<Level> levels;
  /// By floor: it stands for a generated one, and holds only the story's sites.
  std::vector<bool> is_generated;
};

RandomCampaign random_campaign(Random& random);

}  // namespace delvewick::game
