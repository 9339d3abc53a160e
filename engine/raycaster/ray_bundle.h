#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/raycaster/frame_setup.h"

namespace delvewick::raycaster {

/// Columns from `first` up to but not including `end`.
struct ColumnRange {
  int first = 0;
  int end = 0;
};

/// A segment with its ends as `FrameSetup::viewed` gives them.
struct ViewedSegment {
  Vec2 from{};
  Vec2 to{};
  const Segment* segment = nullptr;
};

/// What the rays of some neighbouring columns may meet. Sorting that out once spares each ray most tests.
class RayBundle {
 public:
  RayBundle();

  /// `setup` must outlive the rays.
  void aim(const FrameSetup& setup, ColumnRange columns);

  const FrameSetup& setup() const { return *setup_; }
  /// The farthest first.
  std::span<const Billboard* const> billboards() const { return billboards_; }
  /// Valid until the next call. A tile's are found when the first ray enters it.
  std::span<const ViewedSegment> segments_in(Cell tile) {
    Run& run = runs_[tile.y * grid_side + tile.x];
    if (run.first < 0) run = view_segments_in(tile);
    return {segments_.data() + run.first, static_cast<std::size_t>(run.count)};
  }

 private:
  struct Run {
    int first = -1;
    int count = 0;
  };

  Run view_segments_in(Cell tile);

  const FrameSetup* setup_ = nullptr;
  float leftmost_ = 0;
  float rightmost_ = 0;
  std::vector<const Billboard*> billboards_;
  std::vector<ViewedSegment> segments_;
  std::array<Run, std::size_t{grid_side} * grid_side> runs_;
};

}  // namespace delvewick::raycaster
