#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/raycaster/outline_index.h"

namespace delvewick::raycaster {

/// A value that varies over a tile, given by its four corners.
struct CornerValues {
  float first = 0;
  float per_x = 0;
  float per_y = 0;
  float per_xy = 0;

  /// In the order of `corners`.
  static CornerValues of(const std::array<float, 4>& at) {
    return {at[0], at[1] - at[0], at[2] - at[0], at[3] - at[2] - at[1] + at[0]};
  }
  float at(Vec2 within) const { return first + per_x * within.x + (per_y + per_xy * within.x) * within.y; }
};

/// A lamp that reaches a tile, and the share of its light that gets there.
struct LampShare {
  int lamp = 0;
  CornerValues share;
};

/// What one tile needs to be lit. Tiles on two sides of a wall share nothing, so no light leaks through.
struct TileLight {
  static constexpr int squares_across = 4;

  int lamp_count = 0;
  std::array<LampShare, most_lamps_on_a_tile> lamps;
  /// Everything fades out towards these bounds, which are far away unless a dark tile is near.
  Vec2 lit_from{-2};
  Vec2 lit_to{3};
  /// The floor darkens at the foot of walls. For each square, row by row, a byte for each of its `corners`.
  std::array<std::uint32_t, std::size_t{squares_across} * squares_across> openness{};

  std::span<const LampShare> reaching() const { return std::span{lamps}.first(lamp_count); }
  /// `within` runs from 0 to 1 across the tile.
  float openness_at(Vec2 within) const;
  bool is_near_darkness() const { return lit_from != Vec2{-2} || lit_to != Vec2{3}; }
};

/// Which lamps reach each tile, and the shadows in corners.
class LightMap {
 public:
  void light(const RenderGrid& grid, const OutlineIndex& outlines);

  const TileLight& operator[](Cell cell) const { return tiles_[cell]; }
  /// The lamps' light at a place on the grid, from all directions together.
  Rgb lamps_at(const RenderGrid& grid, Vec3 place) const;

 private:
  Grid<TileLight> tiles_{grid_side, grid_side};
};

}  // namespace delvewick::raycaster
