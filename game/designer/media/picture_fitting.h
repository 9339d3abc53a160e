#pragma once

#include <cstdint>

#include "engine/core/image.h"
#include "engine/core/result.h"

// Makes any picture into one of the shapes that the game draws.
namespace delvewick::designer {

/// A figure is a monster or a prop: its size in pixels is its size in the dungeon.
enum class PictureShape : std::uint8_t { figure, icon, portrait, screen };

struct PictureFit {
  PictureShape shape = PictureShape::figure;
  /// Of a figure, in percent of a wall's.
  int height_percent = 70;
  /// Makes a plain background transparent, for a figure or an icon.
  bool cuts_background = true;
};

/// The picture at the largest size that fits in the box.
Image scaled_to_fit(const Image& picture, int width, int height);

bool has_transparency(const Image& picture);
/// Whether it is opaque, and nearly all of its border is one colour.
bool has_plain_background(const Image& picture);

/// Fails if nothing of the picture would be seen.
Result<Image> fitted_picture(const Image& picture, const PictureFit& fit);

}  // namespace delvewick::designer
