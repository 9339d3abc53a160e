#pragma once

#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "engine/core/hash.h"

namespace delvewick::art::surface {

/// Sources measure in texels of a texture this wide, and all noise and masonry repeats at this distance.
inline constexpr int tile_texels = 512;
inline constexpr float tile_span = tile_texels;

using Seed = std::uint64_t;

constexpr Seed subseed(Seed seed, int index) {
  return scramble(seed * 0x9e3779b97f4a7c15 + static_cast<Seed>(index) + 1);
}

/// The `index`th random number of a seed, in 0..1.
constexpr float roll(Seed seed, int index = 0) {
  return static_cast<float>(subseed(seed, index) >> 40) / static_cast<float>(1 << 24);
}

/// The same, in -1..1.
constexpr float swing(Seed seed, int index = 0) { return roll(seed, index) * 2 - 1; }

constexpr int wrapped(int index, int period) { return (index % period + period) % period; }

/// 0 at `from`, 1 at `to` and eased between; `from` may be the greater.
inline float ramp(float from, float to, float value) {
  const float share = glm::clamp((value - from) / (to - from), 0.0f, 1.0f);
  return share * share * (3 - 2 * share);
}

/// Fractal noise, worked out once for a whole tile so that a pattern can afford many samples a texel.
class NoiseTile {
 public:
  NoiseTile();

  /// About 0..1, with blotches a quarter of a tile wide. Multiply `point` by whole numbers
  /// for finer noise that still tiles; each `layer` is unrelated to the others.
  float at(glm::vec2 point, int layer = 0) const;

  /// The same with its fine detail subdued, for bending shapes without crumpling them.
  float smooth_at(glm::vec2 point, int layer = 0) const;

 private:
  std::vector<float> values_;
  std::vector<float> smooth_values_;
};

}  // namespace delvewick::art::surface
