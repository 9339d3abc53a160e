#pragma once

#include "game/campaign/checks/picture_check.h"
#include "game/campaign/dungeon_plan.h"

namespace delvewick::game {

/// All that would stop a player of any of these seeds on any depth, a sentence each: the faults of a
/// designer's level, a misplaced goal, a preset that gives no level, a theme that cannot be drawn. An empty
/// plan stands for the generated dungeon.
std::vector<std::string> plan_faults(const World& world, const std::shared_ptr<const DungeonPlan>& plan,
                                     const std::vector<std::string>& seeds,
                                     const PictureCheck& pictures = {});

/// Only the last of those, for a dungeon that is generated with the game's own presets.
std::vector<std::string> theme_faults(const Content& content, const PictureCheck& pictures);

}  // namespace delvewick::game
