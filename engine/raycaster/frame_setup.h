#pragma once

#include <algorithm>
#include <vector>

#include "engine/raycaster/render_scene.h"
#include "engine/raycaster/shading.h"

namespace delvewick::raycaster {

/// Vectors may run this many rows past the bottom of the frame.
inline constexpr int row_slack = 16;

/// Values for floors and ceilings that are constant along each row of the frame.
struct Rows {
  /// The depth at which the row meets a plane one unit above or below the eye.
  std::vector<float> depth;
  /// The mip of a FlatTexture to use.
  std::vector<std::uint32_t> mip_size;
  /// In 65,536ths of a cell.
  std::vector<std::uint32_t> mip_half_texel;
  std::vector<std::uint32_t> mip_start;
};

/// Room is set aside for this many, so that a frame need not allocate.
inline constexpr int usual_most_billboards = grid_side * grid_side;

/// A sprite, shadow or halo where it falls on the frame.
struct Billboard {
  const UprightTexture* picture = nullptr;
  float depth = 0;
  float left = 0;
  float width = 0;
  float top = 0;
  float height = 0;
  /// The columns in which it may show.
  int first_column = 0;
  int end_column = 0;
  Rgb light{};
  float opacity = 1;
};

/// The values that all columns of a frame share, for one scene and frame size. Its buffers are reused between
/// frames.
struct FrameSetup {
  FrameSetup();

  /// `seen` must outlive the frame.
  void aim(const RenderScene& seen, int frame_width, int frame_height);

  /// The screen y of a world height, at a depth where a cell is `scale` pixels high.
  float y_of(float world_height, float scale) const { return horizon + (eye_height - world_height) * scale; }
  /// The first row whose middle is below `y`.
  int row_at(float y) const {
    return static_cast<int>(std::clamp(y + 0.5F, 0.0F, static_cast<float>(height)));
  }
  float fade_at(float close) const { return std::min(fade.at(close), 1.0F); }

  const RenderScene* scene = nullptr;
  int width = 0;
  int height = 0;
  Vec2 eye{};
  Vec2 forward{};
  Vec2 right{};
  /// In pixels: how high a wall is at depth 1.
  float focal_length = 0;
  float horizon = 0;

  Rgb torch_color{};
  float lamp_strength = 0;
  Falloff falloff;
  Falloff fade;
  Rows rows;
  std::vector<Billboard> billboards;
  /// The soft disc that makes shadows and halos.
  UprightTexture blur;
};

}  // namespace delvewick::raycaster
