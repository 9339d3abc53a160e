#pragma once

#include <vector>

#include "engine/dungeon/route.h"
#include "engine/metrics/metrics.h"
#include "game/campaign/checks/level_check.h"

namespace delvewick::designer {

/// What is known about a level, worked out after every change.
struct LevelAnalysis {
  /// The result of `check_playable`, which includes the proof.
  Proof proof;
  Metrics metrics;
  Route route;

  /// Whether the proof itself fails, and not only the check of ids, pictures and hints.
  bool is_unproved() const;
  std::vector<Cell> flagged_cells() const;
};

LevelAnalysis analyse_level(const Level& level, const game::Content& content,
                            const game::PictureCheck& pictures);

}  // namespace delvewick::designer
