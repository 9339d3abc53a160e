#include "tools/art/render/render_buffer.h"

#include <glm/exponential.hpp>

namespace delvewick::art {
namespace {

/// Blurs each row with a box, and returns the result with its rows and columns swapped.
std::vector<Vec3> blur_and_transpose(const std::vector<Vec3>& values, int width, int height, int radius) {
  std::vector<Vec3> blurred(values.size());
  const float share = 1 / static_cast<float>(2 * radius + 1);
  for (int y = 0; y < height; ++y) {
    Vec3 sum{0};
    for (int x = -radius; x < width; ++x) {
      if (x + radius < width) sum += values[y * width + x + radius];
      if (x > radius) sum -= values[y * width + x - radius - 1];
      if (x >= 0) blurred[x * height + y] = sum * share;
    }
  }
  return blurred;
}

}  // namespace

Vec3 develop(Vec3 light) {
  // Light too strong for one channel spills into the others, so that a hot core turns pale.
  light = glm::max(light, 0.F) + std::max(largest(light) - 1.5F, 0.F) * 0.06F;
  return glm::pow(glm::min(light * (1.F + light / 6.F) / (1.F + light * 0.6F), 1.F), Vec3{1 / 2.2F});
}

void add_halos(RenderBuffer& buffer, int radius) {
  if (std::ranges::none_of(buffer.pixels,
                           [](const RenderSample& pixel) { return largest(pixel.emission) > 0; }))
    return;
  std::vector<Vec3> glow;
  glow.reserve(buffer.pixels.size());
  for (const RenderSample& pixel : buffer.pixels) glow.push_back(pixel.emission);
  for (int pass = 0; pass < 3; ++pass) {
    glow = blur_and_transpose(blur_and_transpose(glow, buffer.width, buffer.height, radius), buffer.height,
                              buffer.width, radius);
  }
  for (std::size_t index = 0; index < glow.size(); ++index) {
    const float strength = largest(glow[index]);
    if (strength < 0.004F) continue;
    const float cover = 0.7F * strength / (strength + 0.55F);
    const Vec3 halo = glm::sqrt(glm::max(glow[index], 0.F) / strength) * cover;
    // Use a screen blend, so that a halo only brightens. Apply less of it over the glow itself, to keep its
    // detail.
    RenderSample& pixel = buffer.pixels[index];
    pixel.color +=
        halo * (1.F - pixel.color) * (1 - 0.6F * pixel.alpha * saturate(largest(pixel.emission) * 2));
    pixel.alpha += cover * (1 - pixel.alpha);
  }
}

Image print(const RenderBuffer& buffer, int step) {
  const auto level = [&](float value) {
    const auto steps = static_cast<int>(std::lround(saturate(value) * 255 / static_cast<float>(step)));
    return static_cast<std::uint8_t>(std::min(steps * step, 255));
  };
  Image image{buffer.width, buffer.height};
  for (std::size_t index = 0; index < buffer.pixels.size(); ++index) {
    const RenderSample& pixel = buffer.pixels[index];
    if (pixel.alpha < 0.015F) continue;
    const Vec3 color = pixel.color / pixel.alpha;
    image.pixels[index] = pack({level(color.r), level(color.g), level(color.b), level(pixel.alpha * 1.005F)});
  }
  return image;
}

}  // namespace delvewick::art
