#pragma once

#include <array>
#include <memory>

#include "engine/dungeon/painted_districts.h"
#include "game/view/input/grid_window.h"
#include "game/view/materials/material_cache.h"

namespace delvewick::view {

/// A district that some cells have, in place of the level's.
struct DistrictPatch {
  /// Null if the level has fewer, or names one that is unknown. It is valid for one frame.
  const District* district = nullptr;
  std::shared_ptr<DistrictMaterials> materials;
  std::shared_ptr<const DistrictDecor> decor;

  bool operator==(const DistrictPatch& other) const {
    return materials == other.materials && decor == other.decor;
  }
};

/// A level's painted districts. They give materials, decor and air, while all shapes are those of the level's
/// own district, so that walls and roofs meet where two districts do.
class DistrictPatches {
 public:
  /// Waits for their materials.
  Result<> read(const ViewInput& input, MaterialCache& cache);
  void let_go() { patches_ = {}; }

  bool empty() const { return numbers_.width() == 0; }
  const std::array<DistrictPatch, most_painted_districts>& all() const { return patches_; }
  /// Null for the level's own district. Rock has the district of the ground beside it, into which rough walls
  /// recede.
  const DistrictPatch* at(const Level& level, const GridWindow& window, Cell tile) const {
    return empty() ? nullptr : look_up(level, window, tile);
  }

  bool operator==(const DistrictPatches&) const = default;

 private:
  const DistrictPatch* look_up(const Level& level, const GridWindow& window, Cell tile) const;

  std::array<DistrictPatch, most_painted_districts> patches_;
  Grid<std::uint8_t> numbers_;
};

/// The materials of each tile.
struct TileMaterials {
  const DistrictMaterials& own;
  const DistrictPatches& patches;
  const Level& level;
  const GridWindow& window;

  const DistrictMaterials& operator[](Cell tile) const {
    const DistrictPatch* patch = patches.at(level, window, tile);
    return patch != nullptr ? *patch->materials : own;
  }
};

}  // namespace delvewick::view
