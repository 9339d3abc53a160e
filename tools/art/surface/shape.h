#pragma once

#include <optional>

#include "engine/core/names.h"
#include "tools/art/surface/noise.h"

namespace delvewick::art::surface {

enum class OutlineForm { fill, box, ellipse, arch, polygon, line, crystal };
constexpr auto names_of(OutlineForm) {
  return names("fill", "box", "ellipse", "arch", "polygon", "line", "crystal");
}

/// An outline about its own origin, with y up.
struct SurfaceShape {
  OutlineForm form = OutlineForm::fill;
  glm::vec2 size{0};  ///< For a line, its width at the start and at the end.
  float corner = 0;
  std::vector<glm::vec2> points;
};

/// Where a point lies in a shape.
struct Depth {
  float inset = 0;            ///< Distance to the outline; negative outside.
  float deepest = 1;          ///< The inset at the ridge nearby, where a dome would peak.
  std::optional<float> tone;  ///< Set by a shape that has facets.
};

Depth depth_in(const SurfaceShape& shape, glm::vec2 point);

struct Extent {
  glm::vec2 low;
  glm::vec2 high;
};

/// A box that holds the shape.
Extent extent_of(const SurfaceShape& shape);

/// Smooths a path by repeatedly cutting its corners (Chaikin's method). The ends stay fixed.
std::vector<glm::vec2> curved(std::vector<glm::vec2> points);

}  // namespace delvewick::art::surface
