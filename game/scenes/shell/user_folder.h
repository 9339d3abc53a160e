#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "engine/core/result.h"

namespace delvewick::scenes {

/// Where the player's files are kept.
struct UserFolder {
  std::filesystem::path root;

  std::filesystem::path autosave() const { return root / "autosave.json"; }
  std::filesystem::path saves() const { return root / "saves"; }
  std::filesystem::path settings() const { return root / "settings.json"; }
  std::filesystem::path hall_of_fame() const { return root / "hall_of_fame.json"; }
  std::filesystem::path mods() const { return root / "mods"; }
  std::filesystem::path text() const { return root / "text"; }
  std::filesystem::path fonts() const { return root / "fonts"; }
  std::filesystem::path campaigns() const { return root / "campaigns"; }
  std::filesystem::path reports() const { return root / "reports"; }
  std::filesystem::path log() const { return root / "log.txt"; }
};

/// The first of "STEM 1.json", "STEM 2.json" and so on that `folder` does not have.
std::filesystem::path unused_name(const std::filesystem::path& folder, std::string_view stem);

/// Moves a file that is about to be replaced to an unused name in `folder`, and returns that.
Result<std::filesystem::path> set_aside(const std::filesystem::path& file,
                                        const std::filesystem::path& folder, std::string_view stem);

/// Nothing if there is no such file.
std::optional<std::uint64_t> hash_of_file(const std::filesystem::path& path);

/// Clears away the temporary files of games that were killed while they saved.
void remove_abandoned_writes(const UserFolder& folder);

}  // namespace delvewick::scenes
