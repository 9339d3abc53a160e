#pragma once

#include <vector>

#include "engine/raycaster/light_map.h"

// What one ray found, as runs of pixels to paint. Rows run from `top` up to but not including `bottom`.
namespace delvewick::raycaster {

/// A run of one cell's floor or ceiling.
struct FlatSpan {
  int top = 0;
  int bottom = 0;
  const FlatTexture* texture = nullptr;
  const LightPatch* light = nullptr;
  /// The eye's position relative to the cell's corner.
  Vec2 eye{};
  float height = 0;
};

/// A run of pixels on an upright surface. It is all at one depth, and between two texel columns.
struct UprightSpan {
  int top = 0;
  int bottom = 0;
  float depth = 0;

  const Mip* mip = nullptr;
  /// The left texel column, counting the border, and the fraction of the way to the right one.
  int texel_column = 0;
  float rightward = 0;
  /// Row y shows the texel at `v_origin + y * v_step`, counting the border. The step is at most 1.
  float v_origin = 0;
  float v_step = 0;

  /// A sprite is lit evenly, and uses only this value.
  Rgb lamps{};
  float opacity = 1;

  Rgb torch{};
  float glow = 0;
  /// Texel v is at `height_origin + v * height_step`.
  float height_origin = 0;
  float height_step = 0;
  /// The horizontal vector to the torch: its squared length, and its component along the texture's rows.
  float torch_distance_squared = 0;
  float torch_rightward = 0;

  bool is_sprite() const { return mip->relief.empty(); }
  int first_texel() const { return texel_column * mip->stride(); }
  float v_at(int row) const { return v_origin + static_cast<float>(row) * v_step; }
};

/// From this depth on, nothing shows above this row.
struct Lintel {
  float depth = 0;
  int row = 0;
};

struct Column {
  /// The ray's horizontal movement for each unit of depth.
  Vec2 direction{};

  /// Together, these three lists cover each row exactly once.
  std::vector<FlatSpan> flats;
  std::vector<UprightSpan> walls;
  struct {
    int top = 0;
    int bottom = 0;
  } out_of_sight;

  /// Cut-outs and sprites to blend over them, the farthest first.
  std::vector<UprightSpan> layers;

  std::vector<Lintel> lintels;
  /// Where the ray stopped.
  float depth = 0;

  /// Reserves more than a view normally needs, so that drawing a frame does not allocate.
  Column() {
    flats.reserve(4 * grid_side);
    walls.reserve(2 * grid_side);
    layers.reserve(2 * grid_side);
    lintels.reserve(2 * grid_side);
  }
};

}  // namespace delvewick::raycaster
