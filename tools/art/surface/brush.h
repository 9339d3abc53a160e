#pragma once

#include <cmath>
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

#include "tools/art/surface/canvas.h"

namespace delvewick::art::surface {

/// What a stroke inherits from the layers that led to it.
struct StrokeContext {
  glm::vec2 origin{0};
  glm::mat2 axes{1};
  float height = 0;
  Variety variety;
  std::optional<SurfaceMaterial> material;

  float scale() const { return std::sqrt(std::abs(glm::determinant(axes))); }
};

void apply_stroke(SurfaceCanvas& canvas, const Stroke& stroke, const StrokeContext& setting,
                  const NoiseTile& noise);

}  // namespace delvewick::art::surface
