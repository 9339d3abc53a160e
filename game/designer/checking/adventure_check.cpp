#include "game/designer/checking/adventure_check.h"

#include "game/audit/media_audit.h"
#include "game/designer/model/workbench.h"

namespace delvewick::designer {

void AdventureCheck::follow(const Workbench& workbench) {
  const LoadedAssets& assets = workbench.assets();
  if (adventure_ == workbench.work().adventure && (adventure_ == nullptr || world_ == assets.world)) {
    take(job_.collect());
    return;
  }
  adventure_ = workbench.work().adventure;
  if (std::exchange(source_, workbench.work().source) != workbench.work().source) {
    latest_.reset();
    ++revision_;
  }
  if (adventure_ == nullptr) {
    job_.cancel();
    return;
  }
  // The audit remembers which pictures can be read, so it is made again when one is replaced.
  if (world_ != assets.world || media_revision_ != assets.media_revision)
    beneath_ = std::make_shared<std::shared_ptr<const game::MediaAudit>>();
  world_ = assets.world;
  media_revision_ = assets.media_revision;
  job_.start([world = world_, adventure = adventure_, beneath = beneath_](const std::atomic<bool>& stop) {
    if (*beneath == nullptr) *beneath = std::make_shared<const game::MediaAudit>(*world);
    return check_adventure(*world, **beneath, *adventure, stop);
  });
}

const Verdict& AdventureCheck::await(const Workbench& workbench) {
  follow(workbench);
  take(job_.await());
  return latest_.value();
}

void AdventureCheck::take(std::optional<Verdict> verdict) {
  if (!verdict) return;
  if (!verdict->faults.empty() || (latest_ && !latest_->faults.empty())) ++revision_;
  latest_ = std::move(verdict);
}

}  // namespace delvewick::designer
