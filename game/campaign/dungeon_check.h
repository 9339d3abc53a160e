#pragma once

#include "engine/story/proof/campaign_proof.h"
#include "game/campaign/checks/picture_check.h"
#include "game/campaign/dungeon_plan.h"

namespace delvewick::game {

/// One sentence for each problem that would stop a player of these seeds on any depth: a faulty level, a
/// misplaced goal, a preset that gives no level, a theme that cannot be drawn, or a fault of a campaign's
/// story. An empty plan means the generated dungeon.
std::vector<std::string> plan_faults(const World& world, const std::shared_ptr<const DungeonPlan>& plan,
                                     const std::vector<std::string>& seeds, const PictureCheck& pictures = {},
                                     story::ProofScope scope = story::ProofScope::ending);

/// Checks only that the themes can be drawn, which is enough for the game's own presets.
std::vector<std::string> theme_faults(const Content& content, const PictureCheck& pictures);

}  // namespace delvewick::game
