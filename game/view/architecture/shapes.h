#pragma once

#include <array>
#include <span>

#include "engine/raycaster/render_grid.h"
#include "game/view/site/arch_shape.h"

namespace delvewick::view {

/// The points of an outline, in a buffer that is never allocated.
class Polyline {
 public:
  void add(raycaster::Vec2 point) { points_[size_++] = point; }
  /// Repeats its first point, as a pillar's wall must.
  Polyline closed() const {
    Polyline ring = *this;
    ring.add(points_[0]);
    return ring;
  }
  std::span<const raycaster::Vec2> points() const { return std::span{points_}.first(size_); }

 private:
  std::array<raycaster::Vec2, 20> points_{};
  std::size_t size_ = 0;
};

// These run clockwise on the map.
Polyline box_outline(raycaster::Vec2 middle, raycaster::Vec2 half_size, float chamfer = 0);
/// Between two opposite corners.
Polyline box_between(raycaster::Vec2 a, raycaster::Vec2 b);
/// With at most 16 sides, one of which faces each way of the compass if it has 4 or 8.
Polyline round_outline(raycaster::Vec2 middle, float radius, int sides);

/// A wall that hangs from the roof between two places, with an arch under it about `middle`.
struct HungArch {
  raycaster::Vec2 from{};
  raycaster::Vec2 to{};
  raycaster::Vec2 middle{};
  float half_thickness = 0.1F;
  ArchShape shape;
  const raycaster::Material* wall = nullptr;
  const raycaster::Material* ring = nullptr;
};

/// It must run along one of the grid's axes. With no width to its shape, it is a straight beam.
void add_hung_arch(raycaster::RenderGrid& grid, const HungArch& arch);

}  // namespace delvewick::view
