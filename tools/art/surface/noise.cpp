#include "tools/art/surface/noise.h"

#include <cmath>

namespace delvewick::art::surface {
namespace {

/// Adds Perlin's gradient noise on a lattice of `cells` by `cells`, which wraps around.
void add_octave(std::vector<float>& values, int cells, float weight) {
  std::vector<glm::vec2> gradients;
  gradients.reserve(static_cast<std::size_t>(cells) * cells);
  for (int index = 0; index < cells * cells; ++index) {
    gradients.push_back(glm::normalize(glm::vec2{swing(cells, index * 2), swing(cells, index * 2 + 1)}));
  }
  const int span = tile_texels / cells;
  for (int y = 0; y < tile_texels; ++y) {
    for (int x = 0; x < tile_texels; ++x) {
      const glm::vec2 within = glm::vec2{x % span, y % span} / static_cast<float>(span);
      const auto corner = [&](int right, int up) {
        const int index = (y / span + up) % cells * cells + (x / span + right) % cells;
        return glm::dot(gradients[index], within - glm::vec2{right, up});
      };
      const float across = ramp(0, 1, within.x);
      const float lower = glm::mix(corner(0, 0), corner(1, 0), across);
      const float upper = glm::mix(corner(0, 1), corner(1, 1), across);
      values[y * tile_texels + x] += weight * glm::mix(lower, upper, ramp(0, 1, within.y));
    }
  }
}

float sample_noise(const std::vector<float>& values, glm::vec2 point, int layer) {
  const glm::vec2 corner = glm::floor(point);
  const glm::vec2 within = point - corner;
  const int x = static_cast<int>(corner.x) + layer * 197;
  const int y = static_cast<int>(corner.y) + layer * layer * 43 + layer * 71;
  const auto value = [&](int right, int up) {
    constexpr int mask = tile_texels - 1;
    return values[((y + up) & mask) * tile_texels + ((x + right) & mask)];
  };
  return glm::mix(glm::mix(value(0, 0), value(1, 0), within.x), glm::mix(value(0, 1), value(1, 1), within.x),
                  within.y);
}

}  // namespace

NoiseTile::NoiseTile() : values_(std::size_t{tile_texels} * tile_texels, 0.5f), smooth_values_{values_} {
  float weight = 0.55f;
  for (int cells = 4; cells <= 64; cells *= 2) {
    add_octave(values_, cells, weight);
    add_octave(smooth_values_, cells, cells <= 8 ? weight : weight * 0.45f);
    weight *= 0.55f;
  }
}

float NoiseTile::at(glm::vec2 point, int layer) const { return sample_noise(values_, point, layer); }

float NoiseTile::smooth_at(glm::vec2 point, int layer) const {
  return sample_noise(smooth_values_, point, layer);
}

}  // namespace delvewick::art::surface
