#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/raycaster/render_scene.h"
#include "engine/raycaster/shading.h"

namespace delvewick::raycaster {

/// Vectors may run this many rows past the bottom of the frame.
inline constexpr int row_slack = 16;

/// In a frame at least this wide, most odd columns of the scenery are the mean of their neighbours.
inline constexpr int narrowest_shared_frame = 1600;

/// Room is set aside for this many, so that a frame need not allocate.
inline constexpr int usual_most_billboards = 2048;
inline constexpr int usual_most_lamps = 512;
inline constexpr int usual_most_outlines = 4096;

/// A sprite, shadow or glare where it falls on the frame.
struct Billboard {
  const UprightTexture* picture = nullptr;
  /// Its first edge, as its distance to the right of the eye and its depth, and the way to its second.
  Vec2 edge{};
  Vec2 span{};
  float lift = 0;
  float height = 0;
  /// The columns in which it may show.
  int first_column = 0;
  int end_column = 0;
  /// It is sorted and hidden as if its depth were multiplied by this.
  float depth_bias = 1;

  /// Null for what takes no light. Then `color` and `opacity` scale its texels, and that is all.
  const TileLight* tile = nullptr;
  Vec2 tile_corner{};
  Finish finish;
  Rgb color{};
  float opacity = 1;

  bool is_sharp = false;
  bool is_unclipped = false;
  bool is_reflected = true;
  /// Whether its texels count as white, so that only their shape shows.
  bool is_silhouette = false;
  /// Whether it is lit as if it were round.
  bool is_round = false;
};

/// A lamp, relative to the eye.
struct AimedLamp {
  Vec3 place{};
  float inverse_squared_reach = 0;
  Rgb color{};
  float brightness = 0;
  /// It lights nothing deeper than this.
  float last_depth = 0;
};

inline constexpr int most_hazes = 8;

/// The glow in the air round a lamp.
struct Haze {
  float aside = 0;
  float depth = 0;
  float over_eye = 0;
  float inverse_radius = 0;
  Rgb color{};
};

/// The values that all columns of a frame share, for one scene and frame size. Its buffers are reused between
/// frames.
struct FrameSetup {
  FrameSetup();

  /// `seen` must outlive the frame.
  void aim(const RenderScene& seen, int frame_width, int frame_height);

  /// A place's distance to the right of the eye, and its depth.
  Vec2 viewed(Vec2 place) const {
    const Vec2 offset = place - eye;
    return {offset.x * right.x + offset.y * right.y, offset.x * forward.x + offset.y * forward.y};
  }
  /// How far the ray of column `x` goes to the right for each unit of depth.
  float aside_of(int x) const { return (static_cast<float>(x) + 0.5F - centre) / focal_length; }
  /// The screen y of a world height, at a depth where a cell is `scale` pixels high.
  float y_of(float world_height, float scale) const { return horizon + (eye_height - world_height) * scale; }
  /// The first row whose middle is below `y`.
  int row_at(float y) const {
    return static_cast<int>(std::min(std::max(y + 0.5F, 0.0F), static_cast<float>(height)));
  }
  float column_step() const { return shares_columns ? 2 : 1; }
  float texels_a_column() const {
    return shares_columns ? flat_texels_a_shared_column : flat_texels_a_column;
  }
  /// How many texels high a picture may be that is drawn this many rows high. Where columns are shared, finer
  /// texels would shimmer; but a picture is near enough for its full size a little sooner, to keep doors
  /// sharp.
  float texels_for(const UprightTexture& picture, float rows) const {
    if (!shares_columns) return rows;
    return rows * (rows * 0.85F >= picture.full_size().height ? 1 : 0.68F);
  }
  float texels_a_row(bool of_ceiling) const {
    return of_ceiling && shares_columns ? flat_texels_a_shared_row : flat_texels_a_row;
  }

  const RenderScene* scene = nullptr;
  int width = 0;
  int height = 0;
  bool shares_columns = false;
  Vec2 eye{};
  Vec2 forward{};
  Vec2 right{};
  /// In pixels: how high a wall is at depth 1.
  float focal_length = 0;
  float horizon = 0;
  float centre = 0;
  /// Where columns are shared, so are the rows of the floor from here down, whose texels are tall enough.
  int first_shared_floor_row = 0;

  /// For each row, how far its ray rises for each unit of depth, and the inverse of that.
  std::vector<float> rises;
  std::vector<float> inverse_rises;

  /// In the order of the grid's lamps.
  std::vector<AimedLamp> lamps;
  std::vector<AimedLamp> moving_lamps;
  std::vector<Haze> hazes;

  /// For each outline, whether it is too near the eye to be drawn.
  std::vector<std::uint8_t> is_left_out;
  std::vector<const Outline*> outlines_round_eye;

  std::vector<Billboard> billboards;
  /// The soft disc that makes shadows and glares.
  UprightTexture blur;
};

/// A pillar or an arch that is this near the eye lies behind the party, and is left out.
inline constexpr float behind_party_depth = 0.2F;

/// In pixels, how high a wall is at depth 1 in a frame of this size.
float focal_length_for(int width, int height);

}  // namespace delvewick::raycaster
