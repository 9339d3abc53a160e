#pragma once

#include <string>
#include <vector>

#include "engine/generator/library.h"
#include "game/content/content.h"
#include "game/designer/adventure/adventure.h"
#include "game/designer/model/workbench_paths.h"

namespace delvewick::game {
struct DungeonPlan;
struct World;
}  // namespace delvewick::game

namespace delvewick::designer {

/// Everything that levels are made from, as last read from valid files.
struct LoadedAssets {
  /// These two include what the open adventure adds.
  game::Content content;
  generator::Library shipped;
  std::vector<generator::Preset> own_presets;
  std::vector<generator::Vault> own_vaults;
  /// The files that could not be read this time, and why.
  std::vector<std::string> errors;
  Warnings warnings;

  /// The standard game with its mods, and nothing of the adventure's. A thread may keep it.
  std::shared_ptr<const game::World> world;
  /// The open adventure as it last loaded, with its drawn floors left out. Null for a lone level.
  std::shared_ptr<const game::DungeonPlan> plan;
  /// Why the game's loader refuses the adventure, or empty. Its drawn floors are not looked at.
  std::string adventure_error;
  /// The adventure that was last tried, without its drawn floors.
  std::optional<Adventure> tried;
  /// These increase when `content` changes, and when the adventure's pictures or sounds do.
  int content_revision = 0;
  int media_revision = 0;
};

/// Reads every file again. A file that has become invalid keeps its previous contents.
void reload(LoadedAssets& assets, const WorkbenchPaths& paths);

/// Lays the adventure's pack and outline over the standard content, or takes them off if it is null. Returns
/// false, at little cost, if nothing but its drawn floors has changed since the last call.
bool take_up_adventure(LoadedAssets& assets, const Adventure* adventure);

}  // namespace delvewick::designer
