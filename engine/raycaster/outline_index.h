#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/raycaster/render_grid.h"

namespace delvewick::raycaster {

/// One straight piece of an outline. The outline's outside is on its left.
struct Segment {
  Vec2 from{};
  Vec2 to{};
  /// Outward, and smoothed by the outline's roundness.
  Vec2 from_normal{};
  Vec2 to_normal{};
  /// A unit vector.
  Vec2 way{};
  /// How far along its texture it starts and ends.
  float from_along = 0;
  float to_along = 0;
  int outline = 0;
};

struct OutlineBounds {
  Vec2 low{};
  Vec2 high{};
};

/// The outlines' segments, sorted by the tiles that they touch.
class OutlineIndex {
 public:
  void build(const RenderGrid& grid);

  std::span<const Segment> segments() const { return segments_; }
  const OutlineBounds& bounds_of(int outline) const { return bounds_[outline]; }
  /// Indexes into `segments`.
  std::span<const int> in_tile(Cell tile) const {
    const int number = tile.y * grid_side + tile.x;
    return std::span{listed_}.subspan(starts_[number], starts_[number + 1] - starts_[number]);
  }

 private:
  void add_segments(const RenderGrid& grid, int outline);

  std::vector<Segment> segments_;
  std::vector<OutlineBounds> bounds_;
  std::vector<int> listed_;
  std::vector<int> starts_ = std::vector<int>(grid_side * grid_side + 1);
};

}  // namespace delvewick::raycaster
