#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "game/campaign/dungeon_plan.h"
#include "game/campaign/storage/kept_archives.h"

namespace delvewick::game {

/// Finds a saved campaign's pictures and sounds again. A save cannot say where they are,
/// since people pass saves around and a path may be personal.
struct CampaignFolders {
  /// Where the folders of the campaigns that were begun on this machine are noted.
  std::filesystem::path list_file;
  /// Folders of campaigns, which are searched when that fails.
  std::vector<std::filesystem::path> libraries;
  KeptArchives archives;

  /// Notes the plan's folder, or keeps a copy of its .delve file, if it has either.
  Result<> remember(const DungeonPlan& plan) const;
  /// The very file that the save was made in, or else a campaign of its name. Null if there is none.
  std::shared_ptr<const Pack> find(const DungeonPlan& saved) const;
};

}  // namespace delvewick::game
