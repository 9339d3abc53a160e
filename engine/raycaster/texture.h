#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/image.h"

namespace delvewick::raycaster {

/// A texel's relief is packed like a pixel, so that one filter serves both. Blue and red are how
/// far the surface faces right and down, with this value for not at all; green and alpha are glow.
inline constexpr int level_relief = 128;

/// Vector loads may run this many texels past the end of a column.
inline constexpr int texel_slack = 16;

/// A picture at one size, stored column by column because that is how it is drawn. A border one
/// texel wide repeats its edges, so filtering never has to test for them.
struct Mip {
  struct Run {
    int first = 0;
    int end = 0;
  };

  /// Without the border, and rounded up.
  int columns = 0;
  int rows = 0;
  /// The exact size, which keeps all mips in register.
  float width = 0;
  float height = 0;
  /// With premultiplied alpha.
  std::vector<Pixel> colors;
  /// Empty for a sprite.
  std::vector<Pixel> relief;
  /// For each column, the rows outside which it is wholly clear. Both count the border.
  std::vector<Run> painted;

  int stride() const { return rows + 2; }
  /// From -1 to `columns` and `rows`.
  int index(int x, int y) const { return (x + 1) * stride() + y + 1; }
};

/// A picture for something upright: a wall, a door or a sprite.
class Texture {
 public:
  /// A sprite. It must not be empty.
  explicit Texture(const Image& picture);
  /// A surface. In `heights`, which may be of another size, red is 128 + twice the height in 512ths
  /// of the picture's width, and green is glow.
  Texture(const Image& picture, const Image& heights);

  const Mip& full_size() const { return mips_.front(); }
  /// The largest mip that is at most this many texels high; failing that, the smallest.
  const Mip& mip_within(float height) const {
    for (const Mip& mip : mips_) {
      if (mip.height <= height) return mip;
    }
    return mips_.back();
  }

 private:
  void build_mips(Mip full);

  std::vector<Mip> mips_;
};

/// A picture that tiles a floor or ceiling. These are sampled at scattered places, so a texel's
/// colour and relief lie side by side, and one load fetches both for two texels.
class FlatTexture {
 public:
  static constexpr int largest_size = 512;

  struct Texel {
    Pixel color;
    Pixel relief;
  };

  /// `surface` must have relief.
  explicit FlatTexture(const Texture& surface);

  /// A mip has a border of one texel that wraps round. It is cut into bands of this many rows, each
  /// stored column by column, so that a line at any angle stays near in memory. A band also repeats
  /// the first row of the next.
  static constexpr int band_rows = 8;
  static constexpr int column_length = band_rows + 1;

  /// For the mip that is `size` texels square.
  static constexpr int band_length(int size) { return (size + 2) * column_length; }
  static constexpr int start_of(int size) {
    int start = 0;
    for (int larger = largest_size; larger > size; larger /= 2) {
      start += (larger / band_rows + 1) * band_length(larger);
    }
    return start;
  }
  /// From the start of a mip. x and y count the border.
  static constexpr int index(int x, int y, int size) {
    return y / band_rows * band_length(size) + x * column_length + y % band_rows;
  }

  const Texel* texels() const { return texels_.data(); }

 private:
  std::vector<Texel> texels_;
};

}  // namespace delvewick::raycaster
