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

/// The tables that `make_level` passes to the generator, for callers that run it with their own preset.
generator::Tables generator_tables(const Content& content);

}  // namespace delvewick::game
