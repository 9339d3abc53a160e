#pragma once

#include <string>
#include <vector>

#include "engine/generator/library.h"
#include "game/content/content.h"
#include "game/designer/model/workbench_paths.h"

namespace delvewick::designer {

/// All that levels are made from, as last read from files that were sound.
struct LoadedAssets {
  game::Content content;
  generator::Library shipped;
  std::vector<generator::Preset> own_presets;
  std::vector<generator::Vault> own_vaults;
  /// The files that could not be read this time, and why.
  std::vector<std::string> errors;
  Warnings warnings;
};

/// Reads every file again. What a bad file held before is kept.
void reload(LoadedAssets& assets, const WorkbenchPaths& paths);

}  // namespace delvewick::designer
