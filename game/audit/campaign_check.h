#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include "game/audit/media_audit.h"
#include "game/campaign/dungeon_check.h"

namespace delvewick::game {

/// Generated depths are tried with the seeds from 1 to this.
inline constexpr int seeds_checked = 20;

struct CampaignVerdict {
  std::vector<PlanFault> faults;
  /// Of sounds that are missing, which stop no game.
  Warnings warnings;
  int goal_depth = 0;
};

/// The whole check of a campaign: every floor, the pictures, and the proof across floors. `beneath` is the
/// audit of `world`. Once another thread sets `stop` it ends soon, and what it returns means nothing.
CampaignVerdict check_campaign(const World& world, const std::shared_ptr<const DungeonPlan>& plan,
                               const MediaAudit& beneath, const std::atomic<bool>* stop = nullptr);

}  // namespace delvewick::game
