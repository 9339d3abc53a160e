#pragma once

#include <memory>

#include "game/campaign/campaign.h"
#include "game/designer/model/level_params.h"

namespace delvewick::designer {

class FiringLog;
class KnownNames;
class TrialObserver;

struct TrialRules {
  /// If false, the trial has no monsters: none on the map and no wanderers.
  bool encounters = true;
  /// If false, the maps show the whole level. This does not change what the party knows.
  bool field_of_view = false;
  /// An adventure's next trial begins as a player's game does, and not where the walker stands.
  bool is_from_start = false;
  /// The panel of flags and triggers is unfolded.
  bool shows_panel = false;
};

/// A throwaway game on the workbench's level or adventure, with the current content and preset. It must
/// outlive the campaigns that it starts.
class Trial {
 public:
  /// The log calls things by their `known` names, and without those by their ids.
  Trial(const LoadedAssets& assets, const LevelParams& params, bool encounters,
        const KnownNames* known = nullptr);
  ~Trial();
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  /// Starts with a party suited to the level's depth. The levels above and below are generated.
  Result<game::Campaign> begin(Level level, Cell cell, Direction facing) const;
  /// Starts on that depth, at that cell and facing that side; or with no place, from the start. It need not
  /// pass the proof.
  Result<game::Campaign> begin(const Adventure& adventure, int depth, std::optional<EdgeId> place);

  bool is_of_adventure() const { return is_of_adventure_; }
  FiringLog& log();

 private:
  std::unique_ptr<TrialObserver> observer_;
  std::shared_ptr<const game::World> standard_;
  game::World world_;
  std::string seed_;
  bool encounters_;
  bool is_of_adventure_ = false;
};

}  // namespace delvewick::designer
