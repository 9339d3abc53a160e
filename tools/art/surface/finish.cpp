#include "tools/art/surface/finish.h"

#include <algorithm>
#include <cmath>

namespace delvewick::art::surface {
namespace {

/// Height times alpha, and alpha: blurring both keeps holes from counting as ground.
using GroundLevel = std::vector<glm::vec2>;

/// Blurs the rows and returns them as columns, so that a second call blurs the other way.
GroundLevel blur_and_transpose(const GroundLevel& ground, int size, int radius, bool wraps) {
  GroundLevel blurred(ground.size());
  for (int y = 0; y < size; ++y) {
    const auto at = [&](int x) {
      return ground[y * size + (wraps ? wrapped(x, size) : std::clamp(x, 0, size - 1))];
    };
    glm::vec2 sum{0};
    for (int x = -radius; x <= radius; ++x) sum += at(x);
    for (int x = 0; x < size; ++x) {
      blurred[x * size + y] = sum / static_cast<float>(radius * 2 + 1);
      sum += at(x + radius + 1) - at(x - radius);
    }
  }
  return blurred;
}

/// How far each texel stands above the ground around it.
std::vector<float> prominence(const SurfaceCanvas& canvas, int radius) {
  GroundLevel ground;
  ground.reserve(canvas.texels.size());
  for (const SurfaceTexel& texel : canvas.texels)
    ground.emplace_back(texel.height * texel.alpha, texel.alpha);
  for (int pass = 0; pass < 2; ++pass) {
    ground = blur_and_transpose(ground, canvas.size, radius, canvas.tiling != Tiling::none);
    ground = blur_and_transpose(ground, canvas.size, radius, canvas.tiling == Tiling::both);
  }
  std::vector<float> above(ground.size());
  for (std::size_t index = 0; index < ground.size(); ++index) {
    above[index] = canvas.texels[index].height - ground[index].x / std::max(ground[index].y, 1e-3f);
  }
  return above;
}

std::uint8_t level_of(float value, float step = 1) {
  return static_cast<std::uint8_t>(std::clamp(std::round(value / step) * step, 0.0f, 255.0f));
}

template <class Colouring>
Image picture_of(const SurfaceCanvas& canvas, Colouring colouring) {
  Image picture{canvas.size, canvas.size};
  for (int y = 0; y < canvas.size; ++y) {
    for (int x = 0; x < canvas.size; ++x)
      picture.at(x, canvas.size - 1 - y) = pack(colouring(canvas.at(x, y)));
  }
  return picture;
}

bool is_clear(const SurfaceTexel& texel) { return level_of(texel.alpha * 255) == 0; }

}  // namespace

void shade_creases(SurfaceCanvas& canvas) {
  const std::vector<float> fine = prominence(canvas, 2);
  const std::vector<float> broad = prominence(canvas, 9);
  for (std::size_t index = 0; index < canvas.texels.size(); ++index) {
    SurfaceTexel& texel = canvas.texels[index];
    const float hollow = std::min(fine[index], 0.0f) * 0.1f + std::min(broad[index], 0.0f) * 0.065f;
    const float ridge =
        glm::clamp(fine[index] * 0.11f, 0.0f, 0.22f) + glm::clamp(broad[index] * 0.015f, 0.0f, 0.1f);
    // Glowing texels are not shaded.
    texel.color *= glm::mix(std::exp(hollow) + ridge, 1.0f, ramp(0.1f, 0.7f, texel.glow));
  }
}

Image color_picture(const SurfaceCanvas& canvas) {
  // Quantise the colours. The steps are invisible on a grainy surface, and make the PNG a third smaller.
  constexpr float step = 3;
  return picture_of(canvas, [](const SurfaceTexel& texel) {
    if (is_clear(texel)) return Color{0, 0, 0, 0};
    const glm::vec3 color = texel.color * 255.0f;
    return Color{level_of(color.r, step), level_of(color.g, step), level_of(color.b, step),
                 level_of(texel.alpha * 255)};
  });
}

Image relief_picture(const SurfaceCanvas& canvas) {
  return picture_of(canvas, [](const SurfaceTexel& texel) {
    if (is_clear(texel)) return Color{128, 0, 0};
    return Color{level_of(128 + texel.height * relief_levels_per_texel), level_of(texel.glow * 255, 3), 0};
  });
}

}  // namespace delvewick::art::surface
