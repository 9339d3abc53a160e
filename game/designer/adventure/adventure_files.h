#pragma once

#include <memory>

#include "engine/core/pack.h"
#include "game/designer/adventure/adventure.h"

namespace delvewick::game {
struct DungeonPlan;
struct World;
}  // namespace delvewick::game

// An adventure as the files that the game reads. These write out every floor, so they are for saving and for
// other threads.
namespace delvewick::designer {

/// Its campaign file.
JsonTree campaign_json(const Adventure& adventure);

/// The campaign file, the levels and the documents, but not the media.
Result<FileContents> adventure_files(const Adventure& adventure);

/// Every file. The media are shared, and not copied.
Result<std::shared_ptr<const Pack>> adventure_pack(const Adventure& adventure);

/// What the game's loader makes of it. `world` is the standard one: `LoadedAssets::world`.
Result<std::shared_ptr<const game::DungeonPlan>> adventure_plan(const game::World& world,
                                                                const Adventure& adventure,
                                                                Warnings& warnings);

}  // namespace delvewick::designer
