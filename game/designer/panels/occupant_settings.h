#pragma once

#include "engine/dungeon/level.h"
#include "game/designer/model/materials.h"

// Each shows all that a level's file says of the thing, and returns whether any of it has changed.
namespace delvewick::designer {

bool adjust(MonsterGroup& group, const Materials& materials);
bool adjust(FloorItem& item, const Materials& materials);
bool adjust(Chest& chest, const Materials& materials);

}  // namespace delvewick::designer
