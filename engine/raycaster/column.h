#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/raycaster/frame_setup.h"

// What one ray found, as runs of pixels to paint. Rows run from `top` up to but not including `bottom`.
namespace delvewick::raycaster {

/// The tile that lights a span.
struct LightSource {
  const TileLight* tile = nullptr;
  /// The eye's position relative to the tile's corner.
  Vec2 eye{};
};

/// A stretch of floor or ceiling along a ray. At `s` beyond the depth `nearest`, it is
/// `over_eye + slope x s + curve x s^2` above the eye.
struct FlatShape {
  float nearest = 0;
  float farthest = 0;
  float over_eye = 0;
  float slope = 0;
  float curve = 0;

  bool is_ceiling() const { return over_eye > 0; }
  bool is_level() const { return slope == 0 && curve == 0; }
};

/// A run of one cell's floor or ceiling.
struct FlatSpan : FlatShape {
  int top = 0;
  int bottom = 0;
  const Material* material = nullptr;
  LightSource light;
  /// How fast a ceiling rises along each axis, at both ends.
  Vec2 near_tilt{};
  Vec2 far_tilt{};
  /// Whether it takes the shadows at the foot of walls.
  bool is_shadowed = true;
};

/// A run of pixels on an upright surface. It is all at one depth, and between two texel columns.
struct UprightSpan {
  // Written out, or the compiler would first clear the whole span with an instruction that is slow to start.
  UprightSpan(int first_row, int end_row, float its_depth)
      : top{first_row}, bottom{end_row}, depth{its_depth} {}

  int top = 0;
  int bottom = 0;
  float depth = 0;

  const Mip* mip = nullptr;
  /// The left texel column, counting the border, and the fraction of the way to the right one.
  int texel_column = 0;
  float rightward = 0;
  /// About how many texel columns farther on the next painted column will read.
  int texel_advance = 1;
  /// Row y shows the texel at `v_origin + y * v_step`, counting the border. The step is at most 1.
  float v_origin = 0;
  float v_step = 0;
  /// Texel v is at the height `height_origin + v * height_step`.
  float height_origin = 0;
  float height_step = 0;

  /// One of these is null.
  const Material* material = nullptr;
  const Billboard* billboard = nullptr;
  LightSource light;
  Vec2 normal{};
  /// The direction of the texture's rows.
  Vec2 across{};
  float shade = 1;
  /// It darkens towards these heights, where it meets something.
  float foot = -no_root;
  float head = no_root;

  static constexpr float no_root = 100;

  int first_texel() const { return texel_column * mip->stride(); }
  float v_at(int row) const { return v_origin + static_cast<float>(row) * v_step; }
  Finish finish() const { return material ? finish_of(*material) : billboard->finish; }

  /// Shows a mip at `u`, from 0 to 1 across it, with its whole height stretched over `rows` from `y`.
  void map_texels(const Mip& shown, float u, float y, float rows) {
    // Subtract half a texel to sample at its centre, and add one for the border.
    const float column = std::min(std::max(u, 0.0F), 1.0F) * shown.width + 0.5F;
    mip = &shown;
    texel_column = static_cast<int>(column);
    rightward = column - static_cast<float>(texel_column);
    v_step = std::min(shown.height / rows, 1.0F);
    v_origin = (0.5F - y) * v_step + 0.5F;
  }
  void map_heights(float upper_edge, float height) {
    height_step = -height / mip->height;
    height_origin = upper_edge - height_step / 2;
  }
};

/// From this depth on, nothing shows beyond this row.
struct Ledge {
  float depth = 0;
  int row = 0;
};

/// A lamp's haze that a ray passes through.
struct PassedHaze {
  const Haze* haze = nullptr;
  /// How far the ray passes to its side, in radii, squared.
  float aside_squared = 0;
};

struct Column {
  /// How far the ray goes to the right for each unit of depth, and so which way and how far in all.
  float aside = 0;
  Vec2 direction{};
  float pace = 1;
  /// From -1 at the frame's left to 1 at its right.
  float frame_x = 0;

  /// Together, these three cover each row exactly once. The lists start with the nearest.
  std::vector<FlatSpan> flats;
  std::vector<UprightSpan> walls;
  struct {
    int top = 0;
    int bottom = 0;
  } out_of_sight;

  /// Cut-outs and sprites to blend over them, the farthest first.
  std::vector<UprightSpan> layers;

  /// What hides the things behind it, from above and from below.
  std::vector<Ledge> lintels;
  std::vector<Ledge> sills;
  std::vector<PassedHaze> hazes;
  /// Where the ray stopped.
  float depth = 0;
  bool has_mirror = false;
  /// Whether its spans are the mean of its neighbours', one for one.
  bool is_blended = false;

  bool has_cut_outs() const { return !std::ranges::all_of(layers, &UprightSpan::billboard); }

  /// Reserves more than a view normally needs, so that drawing a frame does not allocate.
  Column() {
    flats.reserve(4 * grid_side);
    walls.reserve(2 * grid_side);
    layers.reserve(2 * grid_side);
    lintels.reserve(4 * grid_side);
    sills.reserve(2 * grid_side);
    hazes.reserve(most_hazes);
  }
};

}  // namespace delvewick::raycaster
