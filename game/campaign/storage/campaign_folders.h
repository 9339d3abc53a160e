#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/result.h"

namespace delvewick::game {

/// Finds a saved campaign's folder again, by its name, for its pictures and sounds. A save cannot say where
/// that is, since people pass saves around and a path may be personal.
struct CampaignFolders {
  /// Where the folders of the campaigns that were begun on this machine are noted.
  std::filesystem::path list_file;
  /// Folders of campaigns, which are searched when that fails.
  std::vector<std::filesystem::path> libraries;

  Result<> remember(const std::string& name, const std::filesystem::path& folder) const;
  std::optional<std::filesystem::path> find(const std::string& name) const;
};

}  // namespace delvewick::game
