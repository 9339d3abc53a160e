#pragma once

#include <filesystem>

#include "engine/core/file_names.h"

namespace delvewick::designer {

/// Where the workbench reads and writes. The game's own files may be read-only, so all that a designer
/// makes goes in the user's folder, laid out like the shipped `levels`.
struct WorkbenchPaths {
  std::filesystem::path resources;
  std::filesystem::path mods;
  std::filesystem::path own_levels;

  std::filesystem::path shipped_levels() const { return resources / "levels"; }
  std::filesystem::path data() const { return resources / "assets" / "data"; }
  std::filesystem::path standard_campaign() const { return resources / "assets" / "campaign.json"; }
  std::filesystem::path own_presets() const { return own_levels / "presets"; }
  std::filesystem::path own_vaults() const { return own_levels / "vaults"; }
  std::filesystem::path exports() const { return own_levels / "exports"; }
  std::filesystem::path recovery() const { return own_levels.parent_path() / "recovery"; }

  std::filesystem::path own_campaigns() const { return own_levels.parent_path() / "campaigns"; }
  std::filesystem::path shipped_campaigns() const { return shipped_levels() / "campaigns"; }
  std::filesystem::path recent_list() const { return own_levels.parent_path() / "recent_files.json"; }

  bool is_shipped(const std::filesystem::path& path) const {
    return is_inside(path, shipped_levels()) || is_inside(path, resources / "assets");
  }
  bool holds_own_preset(const std::filesystem::path& file) const {
    return absolute_path(file.parent_path()) == absolute_path(own_presets());
  }
};

}  // namespace delvewick::designer
