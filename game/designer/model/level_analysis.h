#pragma once

#include <memory>
#include <vector>

#include "engine/dungeon/route.h"
#include "engine/metrics/metrics.h"
#include "game/campaign/checks/level_check.h"
#include "game/designer/model/background_job.h"

namespace delvewick::game {
struct World;
}

namespace delvewick::designer {

/// What is known about a level, worked out after every change.
struct LevelAnalysis {
  /// The result of `check_playable`, which includes the proof. It is empty in an adventure, whose floors are
  /// only checked together.
  Proof proof;
  Metrics metrics;
  Route route;

  /// Whether the proof itself fails, and not only the check of ids, pictures and hints.
  bool is_unproved() const;
  std::vector<Cell> flagged_cells() const;
};

/// Analyses a level on another thread, since a proof can take over a second.
class BackgroundAnalysis {
 public:
  /// With no `world` it leaves the check out. Nothing else may use the cache behind `pictures`.
  void start(Level level, std::shared_ptr<const game::World> world, game::PictureCheck pictures);
  /// For when another level is shown, of which the last analysis says nothing.
  void forget() { latest_ = {}; }
  bool is_busy() const { return job_.is_busy(); }
  void collect() { take(job_.collect()); }
  void await() { take(job_.await()); }

  const LevelAnalysis& latest() const { return latest_; }
  /// Increases when an analysis comes whose route or faults may differ from the last one's.
  int revision() const { return revision_; }

 private:
  void take(std::optional<LevelAnalysis> analysis);

  LevelAnalysis latest_;
  int revision_ = 0;
  BackgroundJob<LevelAnalysis> job_;
};

}  // namespace delvewick::designer
