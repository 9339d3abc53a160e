#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/raycaster/column.h"
#include "engine/raycaster/ray_bundle.h"

namespace delvewick::raycaster {

inline constexpr int line_pixels = cache_line_bytes / sizeof(Pixel);

/// In a wide frame, light is worked out for columns this far apart, and the rest borrow it where they can. So
/// a strip must start at a multiple of this. In a narrow frame it is every other column.
inline constexpr int lit_column_spacing = 8;

/// One thread's working space: a strip of the frame stored column by column, where a span's pixels
/// lie side by side and stay in the cache until they are finished.
class Strip {
 public:
  static constexpr int width = 64;

  void fit(int frame_height) {
    // Use an odd number of cache lines, so that the columns do not all map to the same cache sets.
    stride_ = (frame_height + row_slack + 31) / 32 * 32 + 16;
    pixels_.resize(static_cast<std::size_t>(stride_) * (width + 3));
  }

  int stride() const { return stride_; }
  Pixel* pixels(int column) { return &pixels_[static_cast<std::size_t>(column) * stride_]; }
  /// Room for the lit texels of one span, and for one column's reflection.
  Pixel* texels() { return pixels(width + 1); }
  Pixel* reflection() { return pixels(width + 2); }
  Column& column(int column) { return columns_[column]; }
  /// Whether an odd column is not painted, and stands for the mean of its neighbours.
  bool& is_mean(int column) { return means_[column]; }
  RayBundle& bundle() { return bundle_; }

 private:
  int stride_ = 0;
  std::vector<Pixel> pixels_;
  std::array<bool, width> means_{};
  RayBundle bundle_;
  std::array<Column, width + 1> columns_;
};

/// Paints at most a strip's width of the frame's columns with the best vector instructions
/// that the processor has.
void paint_strip(const FrameSetup& setup, ColumnRange range, Strip& strip, Image& frame);

}  // namespace delvewick::raycaster
