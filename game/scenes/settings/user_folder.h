#pragma once

#include <filesystem>
#include <string_view>

namespace delvewick::scenes {

/// Where the player's files are kept.
struct UserFolder {
  std::filesystem::path root;

  std::filesystem::path autosave() const { return root / "autosave.json"; }
  std::filesystem::path saves() const { return root / "saves"; }
  std::filesystem::path settings() const { return root / "settings.json"; }
  std::filesystem::path hall_of_fame() const { return root / "hall_of_fame.json"; }
  std::filesystem::path locks() const { return root / "locks"; }
  std::filesystem::path mods() const { return root / "mods"; }
  std::filesystem::path text() const { return root / "text"; }
  std::filesystem::path fonts() const { return root / "fonts"; }
  std::filesystem::path campaigns() const { return root / "campaigns"; }
  std::filesystem::path campaign_folders() const { return root / "campaign_folders.json"; }
  std::filesystem::path kept_archives() const { return root / "played"; }
  std::filesystem::path reports() const { return root / "reports"; }
  std::filesystem::path log() const { return root / "log.txt"; }
};

/// The first of "STEM 1.json", "STEM 2.json" and so on that `folder` does not have.
std::filesystem::path unused_name(const std::filesystem::path& folder, std::string_view stem);

/// Clears away the temporary files of games that were killed while they saved.
void remove_abandoned_writes(const UserFolder& folder);

}  // namespace delvewick::scenes
