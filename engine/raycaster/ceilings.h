#pragma once

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "engine/raycaster/render_grid.h"

// The heights of curved ceilings and arches.
namespace delvewick::raycaster {

struct CeilingPoint {
  float height = 0;
  /// How fast it rises along each axis.
  Vec2 slope{};
};

/// `within` runs from 0 to 1 across the tile.
[[gnu::always_inline]] inline CeilingPoint ceiling_point(const CeilingHeights& heights, Vec2 within) {
  struct Parabola {
    float value;
    float slope;
  };
  const auto through = [](float first, float middle, float last, float at) {
    const float bend = 2 * (first + last) - 4 * middle;
    const float chord = last - first + bend * (at - 1);
    return Parabola{first + chord * at, chord + bend * at};
  };
  const Parabola north = through(heights[0], heights[1], heights[2], within.x);
  const Parabola middle = through(heights[3], heights[4], heights[5], within.x);
  const Parabola south = through(heights[6], heights[7], heights[8], within.x);
  const Parabola across = through(north.value, middle.value, south.value, within.y);
  return {across.value, {through(north.slope, middle.slope, south.slope, within.y).value, across.slope}};
}

/// How far an arch, made `wider` all round, has risen from its springing over `place`.
inline float arch_rise(const ArchCurve& arch, Vec2 place, float wider = 0) {
  const float radius = arch.half_width + arch.point + wider;
  const float aside = std::abs(glm::dot(place - arch.middle, arch.along)) + arch.point;
  return std::sqrt(std::max(radius * radius - aside * aside, 0.0F));
}

/// The underside of a `hang`.
inline float underside_of(const Outline& hang, Vec2 place) {
  return hang.arch.half_width > 0 ? hang.height + arch_rise(hang.arch, place) : hang.height;
}

}  // namespace delvewick::raycaster
