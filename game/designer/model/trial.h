#pragma once

#include <map>

#include "game/campaign/campaign.h"
#include "game/designer/model/recipe.h"

namespace delvewick::designer {

struct TrialRules {
  /// Without them there are no groups on the map, no wanderers, no ambushes and no hunters.
  bool encounters = true;
  /// Without it, the whole map is known from the start.
  bool field_of_view = false;
};

/// A throwaway game on the workbench's level, with the content and the preset as they are now.
/// It must outlive the campaigns that it begins.
class Trial {
 public:
  Trial(const Materials& materials, const Recipe& recipe, bool encounters);
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  /// With a party fit for the level's depth. The levels above and below come from the recipe.
  Result<game::Campaign> begin(Level level, Cell cell, Direction facing) const;

  /// Reveals the party's level, or forgets again all that revealing it showed.
  void show_whole_map(game::Campaign& campaign, bool whole);
  bool shows_whole_map(const game::Campaign& campaign) const {
    return hidden_.contains(campaign.state().depth);
  }

 private:
  game::World world_;
  std::string seed_;
  bool encounters_;
  /// For each revealed depth, what the party knew before.
  std::map<int, Knowledge> hidden_;
};

}  // namespace delvewick::designer
