#pragma once

#include "game/view/input/grid_window.h"
#include "game/view/materials/district_materials.h"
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
};

}  // namespace delvewick::view
