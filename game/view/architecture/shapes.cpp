#include "game/view/architecture/shapes.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <numbers>

namespace delvewick::view {

using raycaster::Vec2;

Polyline box_outline(Vec2 middle, Vec2 half_size, float chamfer) {
  Polyline box;
  for (const Vec2 way : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
    const Vec2 corner = middle + way * half_size;
    if (chamfer == 0) {
      box.add(corner);
      continue;
    }
    const Vec2 along_x = corner - Vec2{way.x * chamfer, 0};
    const Vec2 along_y = corner - Vec2{0, way.y * chamfer};
    box.add(way.x == way.y ? along_y : along_x);
    box.add(way.x == way.y ? along_x : along_y);
  }
  return box;
}

Polyline box_between(Vec2 a, Vec2 b) { return box_outline((a + b) / 2.0F, glm::abs(a - b) / 2.0F); }

Polyline round_outline(Vec2 middle, float radius, int sides) {
  const float step = 2 * std::numbers::pi_v<float> / static_cast<float>(sides);
  Polyline ring;
  for (int side = 0; side < sides; ++side) {
    const float angle = (static_cast<float>(side) + 0.5F) * step;
    ring.add(middle + Vec2{std::cos(angle), std::sin(angle)} * radius);
  }
  return ring;
}

void add_hung_arch(raycaster::RenderGrid& grid, const HungArch& arch) {
  const Vec2 along = arch.from.y == arch.to.y ? Vec2{1, 0} : Vec2{0, 1};
  const Vec2 depth = Vec2{along.y, along.x} * arch.half_thickness;
  grid.add({.kind = raycaster::OutlineKind::hang,
            .height = arch.shape.base,
            .side = arch.wall,
            .flat = arch.ring,
            .arch = {arch.middle, along, arch.shape.half_width, arch.shape.point,
                     std::min(0.08F + 0.07F * arch.shape.half_width, 0.2F)}},
           box_between(arch.from - depth, arch.to + depth).points());
}

}  // namespace delvewick::view
