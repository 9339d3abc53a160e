#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/story/proof/story_machine.h"

namespace delvewick::story {

/// Something that ought to happen in some game: a line is shown, or a flag is set.
struct Sighting {
  /// The line's text, or null for a flag.
  const std::string* line = nullptr;
  /// Names it in a fault.
  std::string description;
  /// What `is_at` reads.
  std::set<int> variables;
  std::function<bool(const StoryMachine&, const StoryNode&)> is_at;
  /// For a party's coming to a region, its depth.
  int depth = 0;
};

/// They point into the model's story.
std::vector<Sighting> sightings_of(const CampaignModel& model);

/// One for each region of a floor that only the campaign's proof walks, in order.
std::vector<Sighting> visits_to(const CampaignModel& model, int depth);

}  // namespace delvewick::story
