#pragma once

#include "game/campaign/campaign.h"
#include "game/designer/model/recipe.h"

namespace delvewick::designer {

struct TrialRules {
  /// Without them there are no groups on the map, and none ever come.
  bool encounters = true;
  /// Without it, the maps show the whole level. The party itself knows no more for that.
  bool field_of_view = false;
};

/// A throwaway game on the workbench's level, with the content and the preset as they are now.
/// It must outlive the campaigns that it begins.
class Trial {
 public:
  Trial(const LoadedAssets& assets, const Recipe& recipe, bool encounters);
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  /// With a party fit for the level's depth. The levels above and below come from the recipe.
  Result<game::Campaign> begin(Level level, Cell cell, Direction facing) const;

 private:
  game::World world_;
  std::string seed_;
  bool encounters_;
};

}  // namespace delvewick::designer
