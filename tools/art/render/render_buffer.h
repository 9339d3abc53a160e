#pragma once

#include <vector>

#include "tools/art/model/space.h"

namespace delvewick::art {

/// The colour that a ray or a pixel collected.
struct RenderSample {
  Vec3 color{0};  ///< Tone-mapped, and premultiplied by alpha.
  float alpha = 0;
  Vec3 emission{0};
};

inline RenderSample over(const RenderSample& front, const RenderSample& back) {
  const float through = 1 - front.alpha;
  return {front.color + back.color * through, front.alpha + back.alpha * through,
          front.emission + back.emission * through};
}

inline RenderSample mixed(const RenderSample& a, const RenderSample& b, float share) {
  return {glm::mix(a.color, b.color, share), glm::mix(a.alpha, b.alpha, share),
          glm::mix(a.emission, b.emission, share)};
}

struct RenderBuffer {
  RenderBuffer(int columns, int rows)
      : width{columns}, height{rows}, pixels(static_cast<std::size_t>(columns) * rows) {}
  RenderSample& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }

  int width;
  int height;
  std::vector<RenderSample> pixels;
};

/// From light to sRGB values of 0 to 1, with highlights rolled off.
Vec3 develop(Vec3 light);

/// Spreads what glows over its surroundings, out to three times `radius` pixels.
void add_halos(RenderBuffer& buffer, int radius);

/// Rounds each channel to a multiple of `step`, and zeroes what is transparent, so that the PNG is small.
Image print(const RenderBuffer& buffer, int step);

}  // namespace delvewick::art
