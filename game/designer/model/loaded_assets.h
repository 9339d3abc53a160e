#pragma once

#include <string>
#include <vector>

#include "engine/generator/library.h"
#include "game/content/content.h"
#include "game/designer/model/workbench_paths.h"

namespace delvewick::designer {

/// Everything that levels are made from, as last read from valid files.
struct LoadedAssets {
  game::Content content;
  generator::Library shipped;
  std::vector<generator::Preset> own_presets;
  std::vector<generator::Vault> own_vaults;
  /// The files that could not be read this time, and why.
  std::vector<std::string> errors;
  Warnings warnings;
};

/// Reads every file again. A file that has become invalid keeps its previous contents.
void reload(LoadedAssets& assets, const WorkbenchPaths& paths);

}  // namespace delvewick::designer
