#pragma once

#include <set>
#include <string>
#include <vector>

#include "game/campaign/campaign.h"

namespace delvewick::scenes {

// What the player has seen of each campaign's story, over all games. It is only ever shown.

void add_story_seen(std::set<std::string>& seen, const game::Campaign& campaign);

struct SeenCount {
  int seen = 0;
  int total = 0;
};
struct SeenTally {
  SeenCount events;
  SeenCount quests;
  SeenCount endings;
};
SeenTally tally_of(const std::set<std::string>& seen, const game::Campaign& campaign);

}  // namespace delvewick::scenes
