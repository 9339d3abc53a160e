#pragma once

#include <vector>

#include "engine/story/proof/campaign_proof.h"

namespace delvewick::story {

/// The links and stairs that lead nowhere that a party can stand. The searches count on there being none.
std::vector<StoryFault> find_link_faults(const CampaignMap& map);

}  // namespace delvewick::story
