#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "game/campaign/campaign.h"

namespace delvewick::game {

inline constexpr int save_version = 2;

/// The whole game as a save file, at any moment: mid-fight too.
std::string save_text(const Campaign& campaign);

/// Never changes the file. One that makes sense but fails its checksum loads with a warning.
Result<Campaign> load_campaign(const World& world, const std::filesystem::path& path, Warnings& warnings);

/// Replaces the save whole or not at all. What was there moves to `backup_path` if it is sound, and is kept
/// beside it as NAME.*.damaged if not; a newer version's save is left alone, with an error. Any thread may
/// call this, one at a time for each path.
Result<> write_save(const std::filesystem::path& path, std::string_view text);

/// Where the previous good copy of a save is. `load_campaign` reads it like any other.
std::filesystem::path backup_path(const std::filesystem::path& path);

/// The same for equal games on every system, and quick enough to take after every command.
std::uint64_t state_hash(const Campaign& campaign);
/// As files and reports show it.
std::string hash_text(std::uint64_t hash);

}  // namespace delvewick::game
