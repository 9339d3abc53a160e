#pragma once

#include <vector>

#include "game/view/stage/staging.h"

namespace delvewick::view {

/// A still picture of a fight, staged as the game would stage it.
class StagedFight {
 public:
  /// Takes the level from `input`. Each rank needs its size: see `size_of`.
  StagedFight(const ViewInput& input, const Meeting& meeting, std::vector<CastRank> cast,
              const StageFrame& framing);
  StagedFight(const StagedFight&) = delete;
  StagedFight& operator=(const StagedFight&) = delete;

  /// `input` with the fight's camera and monsters in place of its own. It refers to this object.
  ViewInput shown_in(ViewInput input) const;

 private:
  std::vector<CastRank> cast_;
  Staging staging_;
  Spectacle spectacle_;
};

}  // namespace delvewick::view
