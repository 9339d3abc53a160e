#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.h"

namespace delvewick::game {

/// What a campaign says of itself, read without its levels, pictures or sounds.
struct ListedCampaign {
  /// Its folder, or its .delve file.
  std::filesystem::path place;
  bool is_packed = false;
  /// The name of its place, if it cannot be read.
  std::string name;
  std::string author;
  std::string description;
  int depths = 0;
  /// That of its first depth, if it names one.
  std::string theme;
  /// Why it cannot be read. Loading it may find other faults.
  std::string problem;
};

/// The campaigns' folders and .delve files in `folder`, in order of their file names.
std::vector<ListedCampaign> list_campaigns(const std::filesystem::path& folder);

/// The file in `folder` that already has these bytes, or else a free place for them, named after `original`.
std::filesystem::path place_for_delve(const std::filesystem::path& folder,
                                      const std::filesystem::path& original, std::string_view bytes);

/// False for a file that is missing or cannot be read.
bool holds_bytes(const std::filesystem::path& file, std::string_view bytes);

}  // namespace delvewick::game
