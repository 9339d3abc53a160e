#pragma once

#include <optional>

#include "engine/raycaster/column.h"

// Water mirrors what its own column shows. The reflection is built upside down, in a buffer of its own, so
// that walls are plain copies and sprites are painted as usual.
namespace delvewick::raycaster {

/// The part of a column that mirrors.
struct Reflection {
  /// Row `y` of the frame shows row `last_row - y` of the buffer.
  int last_row = 0;
  int rows = 0;
  /// The water's height, and the depth at which it starts.
  float height = 0;
  float nearest = 0;
  /// How many rows a ripple may move it.
  float ripple = 0;

  /// The column must have a mirror.
  Reflection(const FrameSetup& setup, const Column& column);

  /// Fills the buffer from the column's painted walls and ceilings.
  void copy_scenery(const FrameSetup& setup, const Column& column, const Pixel* painted, Pixel* buffer) const;
  /// The layer as it must be painted into the buffer, if it shows there.
  std::optional<UprightSpan> reflected(const FrameSetup& setup, UprightSpan layer) const;

 private:
  /// From a row of something at this depth to its row in the buffer.
  int shift_at(const FrameSetup& setup, float depth) const;
};

inline bool mirrors(const FlatSpan& span) { return span.material->mirror > 0 && !span.is_ceiling(); }

}  // namespace delvewick::raycaster
