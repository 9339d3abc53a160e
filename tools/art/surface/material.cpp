#include "tools/art/surface/material.h"

#include <cmath>

namespace delvewick::art::surface {
namespace {

struct Grain {
  float height = 0;  ///< In units of the material's bump.
  float shade = 1;
  float blend = 0;  ///< From the first colour to the second.
  float glow = 1;
};

/// Turns slopes into plateaus with short risers, as on stone that has flaked.
float terraced(float value, float steps) {
  const float level = std::floor(value * steps);
  return (level + ramp(0.3f, 0.7f, value * steps - level)) / steps;
}

Grain stone_grain(const NoiseTile& noise, glm::vec2 point, float tone) {
  const float flakes = terraced(noise.at(point * 2.0f), 4) - 0.5f;
  const float grit = noise.at(point * 7.0f, 1) - 0.5f;
  const float pits = ramp(0.74f, 0.86f, noise.at(point * 9.0f, 2)) * ramp(0.45f, 0.7f, noise.at(point, 3));
  return {flakes * 1.3f + grit * 0.3f - pits * 0.5f, 1 + flakes * 0.24f + grit * 0.16f - pits * 0.25f,
          tone + (noise.at(point * 2.0f, 4) - 0.5f) * 0.7f};
}

Grain rock_grain(const NoiseTile& noise, glm::vec2 point, float tone) {
  const glm::vec2 dipping{point.x, point.y * 2 + point.x};
  const float strata = terraced(noise.at(dipping), 5) - 0.5f;
  const float grit = noise.at(point * 6.0f, 1) - 0.5f;
  return {strata * 1.6f + grit * 0.22f, 1 + strata * 0.3f + grit * 0.16f,
          tone * 0.8f + 0.1f + (noise.at(point, 4) - 0.5f) * 1.1f};
}

Grain wood_grain(const NoiseTile& noise, glm::vec2 point, float tone) {
  const float growth = point.x * 0.07f + noise.at(point * glm::vec2{1.2f, 0.22f}) * 7;
  const float ring = growth - std::floor(growth);
  const float late_wood = ramp(0.45f, 0.85f, ring) * ramp(1, 0.85f, ring);
  const float fibre = noise.at(point * glm::vec2{11, 0.5f}, 1) - 0.5f;
  return {fibre - late_wood * 0.45f, 1 + fibre * 0.5f - late_wood * 0.24f,
          tone * 0.7f + 0.15f + (noise.at(point * glm::vec2{3, 0.6f}, 2) - 0.5f)};
}

Grain metal_grain(const NoiseTile& noise, glm::vec2 point) {
  const float rust = ramp(0.52f, 0.78f, noise.at(point * 3.0f));
  const float dents = noise.at(point * 4.0f, 1) - 0.5f;
  const float scale = noise.at(point * 10.0f, 2) - 0.5f;
  return {dents + rust * scale, 1 + dents * 0.3f + rust * scale * 0.5f, rust};
}

Grain bone_grain(const NoiseTile& noise, glm::vec2 point, float tone) {
  const float pores = noise.at(point * 6.0f, 1) - 0.5f;
  return {pores, 1 + pores * 0.15f, ramp(0.35f, 0.9f, noise.at(point * 3.0f)) * 0.7f + tone * 0.3f};
}

Grain lava_grain(const NoiseTile& noise, glm::vec2 point) {
  const glm::vec2 eddy{noise.at(point * 2.0f, 1), noise.at(point * 2.0f, 2)};
  const float heat = ramp(0.25f, 0.8f, noise.at(point * 2.0f + eddy * 90.0f));
  return {-heat, 0.86f + ramp(0, 0.3f, heat) * 0.14f, heat, 0.75f + heat * 0.25f};
}

Grain gem_grain(const NoiseTile& noise, glm::vec2 point, float tone) {
  const float flaws = terraced(noise.at({point.x * 3, point.y * 2 + point.x * 2}), 4) - 0.5f;
  return {flaws, 1, tone + flaws * 0.3f, 0.55f + tone * 0.45f};
}

Grain grain_of(SurfacePattern pattern, const NoiseTile& noise, glm::vec2 point, float tone) {
  switch (pattern) {
    case SurfacePattern::stone:
      return stone_grain(noise, point, tone);
    case SurfacePattern::rock:
      return rock_grain(noise, point, tone);
    case SurfacePattern::wood:
      return wood_grain(noise, point, tone);
    case SurfacePattern::metal:
      return metal_grain(noise, point);
    case SurfacePattern::bone:
      return bone_grain(noise, point, tone);
    case SurfacePattern::lava:
      return lava_grain(noise, point);
    case SurfacePattern::gem:
      return gem_grain(noise, point, tone);
    case SurfacePattern::plain:
      break;
  }
  return {.blend = tone};
}

}  // namespace

SurfaceTexel texel_of(const SurfaceMaterial& material, const NoiseTile& noise, glm::vec2 point, Seed piece,
                      float tone) {
  const glm::vec2 shift{piece % tile_texels, piece / tile_texels % tile_texels};
  const Grain grain = grain_of(material.pattern, noise, point + shift, tone);
  return {glm::mix(material.color, material.second, glm::clamp(grain.blend, 0.0f, 1.0f)) * grain.shade,
          grain.height * material.bump, grain.glow * material.glow, 1};
}

}  // namespace delvewick::art::surface
