#pragma once

#include <filesystem>

#include "engine/generator/tables.h"
#include "game/rules/model/world.h"

namespace delvewick::game {

/// The standard campaign: the shipped pack under `resources` (see `resource_root`), and then any mods.
/// `world.make_level(seed, depth, preset)` gives the very level that a player of that seed meets.
Result<World> load_world(const std::filesystem::path& resources, const std::filesystem::path& mods_folder,
                         Warnings& warnings);

/// The same with content that is already loaded.
Result<World> world_with(Content content, Warnings& warnings);

/// What `make_level` hands to the generator, for those who call it with a preset of their own.
generator::Tables generator_tables(const Content& content);

}  // namespace delvewick::game
