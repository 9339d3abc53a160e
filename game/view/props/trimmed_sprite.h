#pragma once

#include "engine/core/geometry.h"
#include "engine/raycaster/texture.h"

namespace delvewick::view {

/// A sprite's picture without its clear margins, and its size in cells.
struct TrimmedSprite {
  raycaster::UprightTexture texture;
  float width = 0;
  float height = 0;
  /// How far above the floor the trimmed picture starts.
  float lift = 0;
};

inline constexpr float sprite_pixels_per_cell = 640;
/// What is kept round the paint, so that the edges stay transparent in the smaller mips.
inline constexpr int sprite_margin_pixels = 8;
inline constexpr float sprite_margin = sprite_margin_pixels / sprite_pixels_per_cell;

/// Trims the same amount from left and right, so that a sprite stays centred.
Area painted_area(const Image& picture);

TrimmedSprite cut_out(const Image& picture, Area painted);
inline TrimmedSprite cut_out(const Image& picture) { return cut_out(picture, painted_area(picture)); }

}  // namespace delvewick::view
