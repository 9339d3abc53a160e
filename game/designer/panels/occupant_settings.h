#pragma once

#include "engine/dungeon/level.h"
#include "game/designer/model/loaded_assets.h"

// Each shows all of the thing's fields from the level file, and returns whether any has changed.
namespace delvewick::designer {

bool adjust(MonsterGroup& group, const LoadedAssets& assets);
bool adjust(FloorItem& item, const LoadedAssets& assets);
bool adjust(Chest& chest, const LoadedAssets& assets);

}  // namespace delvewick::designer
