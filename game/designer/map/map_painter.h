#pragma once

#include <span>

#include "engine/looks/looks.h"
#include "engine/proof/proof.h"
#include "game/designer/map/camera.h"
#include "game/designer/map/layers.h"
#include "game/designer/model/preview_walker.h"
#include "game/designer/model/trace.h"

namespace delvewick::designer {

/// The inputs for drawing one map. It does not own any of them.
struct MapInput {
  const Level& level;
  const Looks& looks;
  Layers layers = usual_layers;
  std::span<const EdgeId> route;
  std::span<const Fault> faults;
  /// Highlighted in green.
  const Additions* added = nullptr;
  /// If set, only what this walker has seen is drawn.
  const PreviewWalker* viewer = nullptr;
  bool has_rulers = false;
  /// Shaded in blue: the cells that no party of a playtest saw.
  std::span<const Cell> unseen;
};

/// Paints in the symbols of the printed map, so that screen and paper agree. It needs no window.
void paint_map(Image& image, const MapCamera& camera, const MapInput& map_input);

/// The whole level, in a square of at least that many pixels: a whole number to each cell.
Image thumbnail_of(const Level& level, const Looks& looks, int side);

}  // namespace delvewick::designer
