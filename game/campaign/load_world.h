#pragma once

#include <filesystem>

#include "game/rules/world.h"

namespace delvewick::game {

/// Loads the content, presets and vaults under `resources` (see `resource_root`), and then any mods.
/// `world.make_level(seed, depth, preset)` gives the very level that a player of that seed meets.
Result<World> load_world(const std::filesystem::path& resources, const std::filesystem::path& mods_folder,
                         Warnings& warnings);

}  // namespace delvewick::game
