#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "game/campaign/campaign.h"

namespace delvewick::game {

inline constexpr int save_version = 3;

/// The whole game as a save file, at any moment: mid-fight too.
std::string save_text(const Campaign& campaign);

/// Never changes the file. A valid save with a wrong checksum loads with a warning.
Result<Campaign> load_campaign(const World& world, const std::filesystem::path& path, Warnings& warnings);

/// The same from a file's bytes. `source` names them in messages.
Result<Campaign> parse_save(const World& world, std::string bytes, const std::string& source,
                            Warnings& warnings);

/// Whether a save is exactly as it was written.
bool checksum_holds(std::string_view text);
bool is_from_newer_version(std::string_view text);

/// Equal games have equal hashes on every system. It is quick enough to compute after every command.
std::uint64_t state_hash(const Campaign& campaign);
/// Formats a hash as files and reports show it.
std::string hash_text(std::uint64_t hash);

}  // namespace delvewick::game
