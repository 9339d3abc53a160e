#pragma once

#include "engine/dungeon/level.h"
#include "game/designer/model/loaded_assets.h"

// Each shows all that a level's file says of the thing, and returns whether any of it has changed.
namespace delvewick::designer {

bool adjust(MonsterGroup& group, const LoadedAssets& assets);
bool adjust(FloorItem& item, const LoadedAssets& assets);
bool adjust(Chest& chest, const LoadedAssets& assets);

}  // namespace delvewick::designer
