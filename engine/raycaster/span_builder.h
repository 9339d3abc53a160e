#pragma once

#include <array>
#include "engine/raycaster/column.h"

namespace delvewick::raycaster {

/// Where a ray meets an upright surface.
struct SurfaceHit {
  const Material* material = nullptr;
  float depth = 0;
  /// How far along its texture, in cells, and the direction in which that grows.
  float along = 0;
  Vec2 across{};
  Vec2 normal{};
  /// The height at which its texture starts.
  float base = 0;
  float shade = 1;
  /// The heights at which it meets a floor and a ceiling.
  float foot = -UprightSpan::no_root;
  float head = UprightSpan::no_root;
};

/// Turns what a ray meets, nearest first, into a column's spans. It fills the rows from both ends inwards.
class SpanBuilder {
 public:
  /// Empties the column.
  SpanBuilder(const FrameSetup& setup, Column& column);

  /// The tile that lights the spans that follow.
  void light_from(Cell tile) { light_ = {&setup_.scene->light_map[tile], setup_.eye - corner_of(tile)}; }
  bool is_full() const { return unfilled_.top >= unfilled_.bottom; }

  /// Returns the new span, if it has one, for the caller to finish.
  FlatSpan* add_flat(const FlatShape& shape, const Material* material);
  /// A face from the floor so far up to `height`.
  void add_riser(const SurfaceHit& face, float height);
  /// A face from the ceiling so far down to the row of `height` at `depth`.
  void add_drop(const SurfaceHit& face, float height, float depth);
  /// What lies beyond `depth` is hidden by the rows filled so far.
  void add_sill(float depth) { column_.sills.push_back({depth, unfilled_.bottom}); }
  void add_lintel(float depth) { column_.lintels.push_back({depth, unfilled_.top}); }
  /// One repeat of a face that can be seen through.
  void add_cut_out(const SurfaceHit& face);

  /// Fills all the rows that are left.
  void end_at(const SurfaceHit& face);
  void end_in_fog(float depth);

 private:
  struct RowRange {
    int top;
    int bottom;
  };

  int row_of(float rise) const {
    return std::min(std::max(setup_.row_at(setup_.horizon - rise * setup_.focal_length), unfilled_.top),
                    unfilled_.bottom);
  }
  bool extends_last(const FlatShape& shape, const Material* material, int row);
  void add_wall(const SurfaceHit& face, RowRange rows);
  void set_span(const SurfaceHit& face, const Material& material, float upper_edge, UprightSpan& span) const;

  const FrameSetup& setup_;
  Column& column_;
  RowRange unfilled_;
  LightSource light_;
  /// The last floor and ceiling in the column's flats, or -1.
  std::array<int, 2> last_flats_{-1, -1};
};

}  // namespace delvewick::raycaster
