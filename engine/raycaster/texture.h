#pragma once

#include <cstdint>
#include <vector>

#include <algorithm>
#include <bit>
#include "engine/core/image.h"

namespace delvewick::raycaster {

/// A texel's relief is packed like a pixel, so that the same filter works on both. Green and alpha hold the
/// surface's tilt right and down, where this value means flat. Red and blue hold glow.
inline constexpr int level_relief = 128;

/// Vector loads may run this many texels past the end of a column.
inline constexpr int texel_slack = 16;

/// A picture at one size, stored column by column because that is how it is drawn. A border one
/// texel wide repeats its edges, so filtering never has to test for them.
struct Mip {
  struct PaintedRows {
    int first = 0;
    int end = 0;
  };

  /// Without the border, and rounded up.
  int columns = 0;
  int rows = 0;
  /// The unrounded size, which keeps all mips aligned with each other.
  float width = 0;
  float height = 0;
  /// With premultiplied alpha.
  std::vector<Pixel> colors;
  /// Empty for a sprite.
  std::vector<Pixel> relief;
  bool glows = false;
  /// For each column, the range of rows that is not transparent. The rows count the border.
  std::vector<PaintedRows> painted;

  int stride() const { return rows + 2; }
  /// From -1 to `columns` and `rows`.
  int index(int x, int y) const { return (x + 1) * stride() + y + 1; }
};

/// A picture for something upright: a wall, a door or a sprite.
class UprightTexture {
 public:
  /// A sprite. It must not be empty.
  explicit UprightTexture(const Image& picture);
  /// A surface. In `heights`, which may be of another size, red is 128 + twice the height in 512ths
  /// of the picture's width, and green is glow.
  UprightTexture(const Image& picture, const Image& heights);

  const Mip& full_size() const { return mips_.front(); }
  /// The largest mip that is at most this many texels high; failing that, the smallest.
  const Mip& mip_within(float height) const {
    // Each mip is half the last, so the difference of the two heights' exponents counts the halvings.
    const int excess = std::bit_cast<int>(full_size().height) - std::bit_cast<int>(height);
    const int halvings = (excess + (1 << 23) - 1) >> 23;
    return mips_[std::clamp(halvings, 0, last_mip_)];
  }

 private:
  void build_mips(Mip full);

  std::vector<Mip> mips_;
  int last_mip_ = 0;
};

/// A picture that tiles a floor or ceiling. These are sampled at scattered places, so a texel's
/// colour and relief lie side by side, and one load fetches both for two texels.
class FlatTexture {
 public:
  static constexpr int largest_level = 9;
  static constexpr int largest_size = 1 << largest_level;

  struct Texel {
    /// Its alpha repeats the glow, so that the rest of the relief can be filtered with half the work.
    Pixel color;
    Pixel relief;
  };

  /// `surface` must have a relief map.
  explicit FlatTexture(const UprightTexture& surface);

  /// A mip has a border of one texel that wraps round. It is cut into bands of this many rows, each
  /// stored column by column, so that a line at any angle stays near in memory. A band also repeats
  /// the first row of the next.
  static constexpr int band_rows = 8;
  static constexpr int column_length = band_rows + 1;

  /// The largest mip comes first, and the others lie side by side below it, so all bands have the same
  /// length.
  static constexpr int band_length = (largest_size + 20) * column_length;

  /// For the mip that is 2 to the power `level` texels square. The vector code works this out for each pixel.
  static constexpr int start_of(int level) {
    return level == largest_level ? 0 : smaller_mips() + ((1 << level) + 2 * level) * column_length;
  }
  static constexpr int smaller_mips() { return bands_of(largest_size) * band_length; }
  /// From the start of a mip. x and y count the border.
  static constexpr int index(int x, int y) {
    return y / band_rows * band_length + x * column_length + y % band_rows;
  }

  /// There is one band of padding at each end, so that prefetched addresses stay inside the buffer.
  const Texel* texels() const { return &texels_[band_length]; }

 private:
  static constexpr int bands_of(int size) { return size / band_rows + 1; }

  std::vector<Texel> texels_;
};

}  // namespace delvewick::raycaster
