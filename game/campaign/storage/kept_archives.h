#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "game/campaign/campaign_pack.h"

namespace delvewick::game {

/// A copy of each .delve file that a game was begun in, so that its saves keep their own pictures and sounds
/// whatever becomes of the original.
struct KeptArchives {
  std::filesystem::path folder;
  /// Where saves lie. Of the copies that none of those names, only the latest few stay.
  std::vector<std::filesystem::path> save_folders;

  /// The pack must have its `archive`.
  Result<> keep(const CampaignPack& pack) const;
  /// Null if there is no sound copy.
  std::shared_ptr<const Pack> find(const std::string& archive_id) const;
};

}  // namespace delvewick::game
