#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/raycaster/column.h"
#include "engine/raycaster/frame_setup.h"

namespace delvewick::raycaster {

/// The pixels in a line of the processor's cache.
inline constexpr int line_pixels = 16;

/// The first column that starts a cache line in every row, provided that its index is even.
inline std::optional<int> first_aligned_column(const Image& frame) {
  const auto column =
      static_cast<int>(-reinterpret_cast<std::uintptr_t>(frame.pixels.data()) / sizeof(Pixel) % line_pixels);
  if (frame.width % line_pixels != 0 || column % 2 != 0) return std::nullopt;
  return column;
}

/// At most a strip's width of the frame's columns. `first` is even.
struct ColumnRange {
  int first = 0;
  int end = 0;
};

/// One thread's working space: a strip of the frame stored column by column, where a span's pixels
/// lie side by side and stay in the cache until they are finished.
class Strip {
 public:
  static constexpr int width = 64;

  void fit(int frame_height) {
    // Use an odd number of cache lines, so that the columns do not all map to the same cache sets.
    stride_ = (frame_height + row_slack + 31) / 32 * 32 + 16;
    pixels_.resize(static_cast<std::size_t>(stride_) * (width + 2));
    billboards_.reserve(usual_most_billboards);
  }

  int stride() const { return stride_; }
  Pixel* pixels(int column) { return &pixels_[static_cast<std::size_t>(column) * stride_]; }
  /// Room for the lit texels of one span.
  Pixel* texels() { return pixels(width + 1); }
  Column& column(int column) { return columns_[column]; }
  /// The billboards that may show in some of these columns.
  std::span<const Billboard> billboards_in(const FrameSetup& setup, ColumnRange range) {
    billboards_.clear();
    for (const Billboard& board : setup.billboards) {
      if (board.first_column < range.end && board.end_column > range.first) billboards_.push_back(board);
    }
    return billboards_;
  }

 private:
  int stride_ = 0;
  std::vector<Pixel> pixels_;
  std::vector<Billboard> billboards_;
  std::array<Column, width + 1> columns_;
};

/// Paints some of the frame's columns with the best vector instructions that the processor has.
void paint_strip(const FrameSetup& setup, ColumnRange range, Strip& strip, Image& frame);

}  // namespace delvewick::raycaster
