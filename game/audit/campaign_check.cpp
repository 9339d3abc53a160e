#include "game/audit/campaign_check.h"

namespace delvewick::game {

CampaignVerdict check_campaign(const World& world, const std::shared_ptr<const DungeonPlan>& plan,
                               const MediaAudit& beneath, const std::atomic<bool>* stop) {
  const World planned = planned_world(world, plan);
  const MediaAudit media{planned, beneath};
  PlanCheck check{.pictures = media.untold(), .scope = story::ProofScope::everything, .stop = stop};
  for (int seed = 1; seed <= seeds_checked; ++seed) check.seeds.push_back(std::to_string(seed));
  std::vector<PlanFault> faults = find_plan_faults(world, plan, check);
  for (const std::string& words : media.faults()) faults.push_back({.words = words});
  return {std::move(faults), media.warnings(), planned.content.outline.goal_depth};
}

}  // namespace delvewick::game
