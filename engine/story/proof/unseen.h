#pragma once

#include <span>
#include <vector>

#include "engine/story/proof/node_table.h"
#include "engine/story/proof/sightings.h"

namespace delvewick::story {

struct Unseen {
  /// No game has these.
  std::vector<const Sighting*> never;
  /// The budget ran out on these.
  std::vector<const Sighting*> undecided;
};

/// Each list is in the order of the sightings.
Unseen find_unseen(const CampaignModel& model, std::span<const Sighting> sightings, StateBudget& budget);

}  // namespace delvewick::story
