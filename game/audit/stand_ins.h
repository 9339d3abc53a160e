#pragma once

#include <string>
#include <vector>

#include "game/campaign/dungeon_plan.h"

namespace delvewick::game {

/// A sentence for each id in the plan that the planned world lacks, and for which a game quietly takes
/// another: a district, or a vault's guard. It passes `check`, but a stranger would not see what the designer
/// saw.
std::vector<std::string> ids_with_stand_ins(const World& planned, const DungeonPlan& plan);

}  // namespace delvewick::game
