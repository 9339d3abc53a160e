#pragma once

#include <optional>

#include "engine/story/proof/node_table.h"

// Can a party always still get there? Each question is asked of ever larger slices until one says yes. What a
// small slice leaves out is taken to go against the party, so its yes is true, and the last slice's no is.
// Where the answer hangs on a floor's keys or levers, it is asked again with those tracked.
namespace delvewick::story {

std::optional<StoryFault> find_lost_ending(const CampaignModel& model, StateBudget& budget);
std::optional<StoryFault> find_stuck_quest(const CampaignModel& model, const Quest& quest,
                                           StateBudget& budget);

/// For a search that counts on no seed: only what every run has, and is tied to no one of several depths, is
/// certain.
DealRange any_deal(const CampaignModel& model);

}  // namespace delvewick::story
