#include "tools/art/surface/torchlight.h"

#include <algorithm>

namespace delvewick::art::surface {

Image by_torchlight(const SurfaceCanvas& canvas, int tiles) {
  const int size = canvas.size * tiles;
  const glm::vec3 torch = glm::vec3{0.3f, 0.75f, 0.7f} * static_cast<float>(size);
  const glm::vec3 flame{1.1f, 0.94f, 0.74f};
  const glm::vec3 ambient{0.14f, 0.15f, 0.2f};
  const auto texel = [&](int x, int y) {
    return canvas.at(wrapped(x, canvas.size), wrapped(y, canvas.size));
  };

  Image picture{size, size};
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const SurfaceTexel here = texel(x, y);
      const glm::vec3 normal = glm::normalize(glm::vec3{texel(x - 1, y).height - texel(x + 1, y).height,
                                                        texel(x, y - 1).height - texel(x, y + 1).height, 2});
      const float facing = std::max(glm::dot(normal, glm::normalize(torch - glm::vec3{x, y, 0})), 0.0f);
      const glm::vec3 lit = here.color * (flame * facing * (1 - here.glow * 0.7f) + ambient + here.glow);
      const glm::vec<3, std::uint8_t> levels{glm::clamp(lit * here.alpha, 0.0f, 1.0f) * 255.0f};
      picture.at(x, size - 1 - y) = pack({levels.r, levels.g, levels.b});
    }
  }
  return picture;
}

}  // namespace delvewick::art::surface
