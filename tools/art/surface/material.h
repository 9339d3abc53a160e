#pragma once

#include "engine/core/names.h"
#include "tools/art/surface/noise.h"

namespace delvewick::art::surface {

enum class SurfacePattern { plain, stone, rock, wood, metal, bone, lava, gem };
constexpr auto names_of(SurfacePattern) {
  return names("plain", "stone", "rock", "wood", "metal", "bone", "lava", "gem");
}

struct SurfaceMaterial {
  glm::vec3 color{0.5f};
  glm::vec3 second{0.5f};
  SurfacePattern pattern = SurfacePattern::plain;
  float bump = 0;
  float glow = 0;
};

/// One spot of a texture. Colour is sRGB in 0..1; height is in texels out of the wall's plane.
struct SurfaceTexel {
  glm::vec3 color{0};
  float height = 0;
  float glow = 0;
  float alpha = 0;
};

/// The material at a point of one piece, such as a brick or a plank. `tone`, in 0..1, biases the mix of the
/// two colours, and `piece` selects the grain.
SurfaceTexel texel_of(const SurfaceMaterial& material, const NoiseTile& noise, glm::vec2 point, Seed piece,
                      float tone);

}  // namespace delvewick::art::surface
