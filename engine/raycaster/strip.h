#pragma once

#include <array>
#include <vector>

#include "engine/raycaster/column.h"
#include "engine/raycaster/outlook.h"

namespace delvewick::raycaster {

/// One thread's working space: a strip of the frame stored column by column, where a span's pixels
/// lie side by side and stay in the cache until they are finished.
class Strip {
 public:
  static constexpr int width = 64;

  void fit(int frame_height) {
    // An odd number of cache lines, so that the columns do not compete for the same few sets.
    stride_ = (frame_height + row_slack + 31) / 32 * 32 + 16;
    pixels_.resize(static_cast<std::size_t>(stride_) * (width + 1));
  }

  int stride() const { return stride_; }
  Pixel* pixels(int column) { return &pixels_[static_cast<std::size_t>(column) * stride_]; }
  /// Room for the lit texels of one span.
  Pixel* texels() { return pixels(width); }
  Column& column(int column) { return columns_[column]; }

 private:
  int stride_ = 0;
  std::vector<Pixel> pixels_;
  std::array<Column, width> columns_;
};

/// Paints the frame's columns from `left` on, with the best vector instructions that the processor has.
void paint_strip(const Outlook& outlook, int left, Strip& strip, Image& frame);

}  // namespace delvewick::raycaster
