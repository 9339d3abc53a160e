#pragma once

#include <cstdint>
#include <vector>

#include "game/view/props/spot_anchor.h"

namespace delvewick::view {

/// Applies each district's decor to the grid. What a spot gets depends only on its place and the level's
/// shape.
class Scatter {
 public:
  /// The level's own fixtures must be in place.
  void apply(const FormPlacer& placer);

 private:
  struct Pass;

  /// On the tiles of one district.
  void apply_rules(const FormPlacer& placer);

  LevelShape shape_;
  std::vector<Area> set_piece_rooms_;
  /// Its colour is set for each district.
  ScatterRule room_glow_{
      .form = PropForm{.lamps = {{.at = {.up = 1.3F}, .power = 4.5F, .reach = 4.2F, .haze = 0.015F}}},
      .spacing = 4,
      .scope = ScatterScope::rooms};
  /// For each tile, a bit for each spot that holds something.
  Grid<std::uint32_t> taken_{raycaster::grid_side, raycaster::grid_side};
};

}  // namespace delvewick::view
