#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/pack.h"

namespace delvewick::game {

struct PackedCampaign {
  /// The .delve file. Empty if there are faults.
  std::string bytes;
  std::size_t file_count = 0;
  /// What `check` found, and what only a mod could have given.
  std::vector<std::string> faults;
  Warnings warnings;
};

/// Makes the .delve file of the campaign in `source`, and checks that very file in the game under `resources`
/// with no mods, as a stranger will play it. It takes as long as `check_campaign`, and may run on any thread.
Result<PackedCampaign> pack_campaign(const std::filesystem::path& resources,
                                     const std::shared_ptr<const Pack>& source,
                                     const std::atomic<bool>* stop = nullptr);

}  // namespace delvewick::game
