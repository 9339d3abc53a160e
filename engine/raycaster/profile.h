#pragma once

#include <array>

#include "engine/raycaster/ceilings.h"
#include "engine/raycaster/ray_bundle.h"
#include "engine/raycaster/span_builder.h"

namespace delvewick::raycaster {

/// Follows the floor and the ceiling along one ray, over tiles and through outlines, and hands them to a
/// SpanBuilder with the steps between them.
class RayProfile {
 public:
  RayProfile(RayBundle& bundle, const Column& column, SpanBuilder& spans);

  /// Starts in the tile of the eye, which the ray leaves at the depth `exit`.
  void start(Cell tile, float exit);
  /// Goes on into the next tile. `heading` is a unit vector along the axis that leads there.
  void enter(Cell tile, Vec2 heading, float exit);
  /// Goes on within the tile. Returns false if an outline has ended the ray.
  bool advance(float depth);
  /// Ends the ray at a face that reaches from the floor to the ceiling.
  void end_at(SurfaceHit face);
  /// Draws the floor and the ceiling as far as the ray has come.
  void cover();

  float depth() const { return depth_; }
  /// The edge of the grid that the ray meets at `depth`, going that way.
  SurfaceHit edge_at(const Material* material, Vec2 heading, float depth) const;

 private:
  struct Crossing {
    float depth;
    float share;
    const Segment* segment;
    bool is_entering;
  };
  /// The outlines that win, where the ray is.
  struct Section {
    const Outline* floor = nullptr;
    const Outline* carve = nullptr;
    const Outline* hang = nullptr;
  };
  /// Any more in one tile, or one inside another, are ignored.
  static constexpr int most_crossings = 48;
  static constexpr int most_inside = 16;

  Vec2 place_at(float depth) const { return eye_ + depth * column_.direction; }
  float floor_height() const { return section_.floor ? section_.floor->height : tile_->floor_height; }
  /// The ceiling where the ray is, without hangs.
  float roof_height() const { return section_.carve ? section_.carve->height : roof_.height; }
  float ceiling_height() const;

  void move_to(Cell tile, float exit);
  void move_on(float depth);
  bool cross(const Crossing& crossing);
  SurfaceHit face_of(const Crossing& crossing, const Outline& outline) const;
  Section section() const;
  void step_floor(SurfaceHit face, float from);
  void step_ceiling(SurfaceHit face, float from);
  void cover_floor();
  void cover_ceiling();
  bool cover_hang(float nearest);
  void cover_roof(float nearest);
  void add_ceiling(const FlatShape& shape, const Material* material, Vec2 near_tilt, Vec2 far_tilt);

  RayBundle& bundle_;
  const RenderGrid& grid_;
  const Column& column_;
  SpanBuilder& spans_;
  Vec2 eye_;

  const Tile* tile_ = nullptr;
  Vec2 corner_{};
  bool has_level_ceiling_ = true;
  Section section_;
  float depth_ = 0;
  float exit_ = 0;
  /// How far each has been drawn.
  float floor_depth_ = 0;
  float ceiling_depth_ = 0;
  /// The tile's ceiling where the ray is, and at `ceiling_depth_`.
  CeilingPoint roof_;
  CeilingPoint near_roof_;

  std::array<Crossing, most_crossings> crossings_;
  int crossing_count_ = 0;
  int next_crossing_ = 0;
  std::array<const Outline*, most_inside> inside_;
  int inside_count_ = 0;
};

}  // namespace delvewick::raycaster
