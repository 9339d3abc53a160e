#pragma once

#include "engine/raycaster/column.h"
#include "engine/raycaster/frame_setup.h"

namespace delvewick::raycaster {

/// Where a ray meets an upright surface.
struct SurfaceHit {
  const UprightTexture* texture = nullptr;
  float depth = 0;
  /// From 0 to 1 across the texture, which runs in the direction `across`.
  float u = 0;
  Vec2 across{};
  /// The height of the texture's upper edge. It is always one cell high.
  float upper_edge = 1;
  float shade = 1;
};

enum class Plane : std::uint8_t { floor, ceiling };

/// Fills a column from both ends towards the horizon as its ray advances, so that no row is painted twice.
/// `cell` is always the cell that lights the added span.
class SpanBuilder {
 public:
  SpanBuilder(const FrameSetup& setup, Column& column);

  /// A floor or ceiling at `height`, as far as `depth`.
  void add_flat(Cell cell, Plane plane, float height, float depth);
  /// The part of a face that stands up from the floor, or hangs down from the ceiling, to `height`
  /// as seen at `depth`.
  void add_ledge(Cell cell, const SurfaceHit& face, Plane plane, float height, float depth);
  /// A face to be blended over what lies beyond it.
  void add_cut_out(Cell cell, const SurfaceHit& face);

  /// Fills what is left with a face, or with darkness.
  void end_at(Cell cell, const SurfaceHit& face);
  void end_in_darkness(float depth);

 private:
  struct RowRange {
    int top;
    int bottom;
  };

  RowRange take_rows(Plane plane, float height, float depth);
  UprightSpan span_of(Cell cell, const SurfaceHit& face, RowRange rows) const;

  const FrameSetup& setup_;
  Column& column_;
  RowRange unfilled_;
};

}  // namespace delvewick::raycaster
