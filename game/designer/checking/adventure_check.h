#pragma once

#include <memory>
#include <optional>

#include "game/designer/checking/findings.h"
#include "game/designer/model/background_job.h"

namespace delvewick::designer {

class Workbench;
struct LevelSource;

/// Keeps a verdict on the workbench's adventure. Each edit stops the check that is running and starts
/// another.
class AdventureCheck {
 public:
  /// Call it each frame. It never waits.
  void follow(const Workbench& workbench);
  /// Waits for the verdict on the adventure as it is.
  const Verdict& await(const Workbench& workbench);

  bool is_busy() const { return job_.is_busy(); }
  /// While it is busy this is about an earlier state of the adventure. It is null until there has been one.
  const Verdict* latest() const { return latest_ ? &*latest_ : nullptr; }
  /// Increases when the faults may have changed.
  int revision() const { return revision_; }

 private:
  void take(std::optional<Verdict> verdict);

  /// What the latest check was started on.
  std::shared_ptr<const Adventure> adventure_;
  std::shared_ptr<const game::World> world_;
  std::shared_ptr<const LevelSource> source_;
  int media_revision_ = 0;
  /// The audit of that world, which only the job makes and reads.
  std::shared_ptr<std::shared_ptr<const game::MediaAudit>> beneath_;

  std::optional<Verdict> latest_;
  int revision_ = 0;
  BackgroundJob<Verdict> job_;
};

}  // namespace delvewick::designer
