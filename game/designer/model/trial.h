#pragma once

#include "game/campaign/campaign.h"
#include "game/designer/model/level_params.h"

namespace delvewick::designer {

struct TrialRules {
  /// If false, the trial has no monsters: none on the map and no wanderers.
  bool encounters = true;
  /// If false, the maps show the whole level. This does not change what the party knows.
  bool field_of_view = false;
};

/// A throwaway game on the workbench's level, with the current content and preset. It must outlive the
/// campaigns that it starts.
class Trial {
 public:
  Trial(const LoadedAssets& assets, const LevelParams& params, bool encounters);
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  /// Starts with a party suited to the level's depth. The levels above and below are generated.
  Result<game::Campaign> begin(Level level, Cell cell, Direction facing) const;

 private:
  game::World world_;
  std::string seed_;
  bool encounters_;
};

}  // namespace delvewick::designer
