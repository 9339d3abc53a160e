#pragma once

#include "game/view/input/grid_window.h"
#include "game/view/materials/district_patches.h"
#include "game/view/site/site.h"

namespace delvewick::view {

/// What is known about the place round the party, for those who add things to it.
struct Surroundings {
  const ViewInput& input;
  const GridWindow& window;
  const SitePlan& site;
  const District& district;
  const DistrictLook& look;
  DistrictMaterials& materials;
  /// The party stands on a dark cell.
  bool in_darkness = false;
  const DistrictPatches& patches;
  /// The painted district that `district` and `materials` are of, or null for the level's own.
  const DistrictPatch* patch = nullptr;

  const DistrictPatch* patch_at(Cell tile) const { return patches.at(input.level, window, tile); }
  Surroundings within(const DistrictPatch& painted) const {
    return {input, window, site, *painted.district, look, *painted.materials, in_darkness, patches, &painted};
  }
};

}  // namespace delvewick::view
