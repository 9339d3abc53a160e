#pragma once

#include <optional>

#include <vector>
#include "engine/core/image.h"
#include "engine/core/search_path.h"
#include "game/view/input/view_input.h"
#include "game/view/stage/formation.h"

namespace delvewick::view {

struct SnapshotOptions {
  /// By default, where the party arrives.
  std::optional<Cell> at;
  /// By default, along the longest view.
  std::optional<Direction> facing;
  int width = 1280;
  int height = 720;
  /// If there are any, these ranks are staged in a fight there. Their sizes are filled in.
  std::vector<CastRank> fight;
};

/// The level's monsters, idle in the centres of their cells. The results refer to strings in the level.
std::vector<MonsterSprite> monster_sprites_of(const Level& level);

/// What a party new to the level would see by torchlight, monsters included. It fails if the cell
/// is not floor, the size is out of range, or a texture cannot be read.
Result<Image> snapshot(const SearchPath& files, const Looks& looks, const Level& level,
                       const SnapshotOptions& shot, Warnings& warnings);

}  // namespace delvewick::view
