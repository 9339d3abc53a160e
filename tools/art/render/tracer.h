#pragma once

#include "tools/art/render/render_buffer.h"
#include "tools/art/render/shading.h"

namespace delvewick::art {

struct Ray {
  Vec3 origin{0};
  Vec3 direction{0, 0, -1};

  Vec3 at(float distance) const { return origin + direction * distance; }
};

/// Pixel (x, y) is at corner + right * x + down * y. Rays go there from the eye, or else along -z.
struct TraceCamera {
  int width = 0;
  int height = 0;
  Vec3 corner{0};
  Vec3 right{1, 0, 0};
  Vec3 down{0, -1, 0};
  std::optional<Vec3> eye;

  Ray ray(Vec2 pixel) const;
  float footprint(float distance) const { return glm::length(right) * (eye ? std::max(distance, 1.F) : 1); }
};

/// A posed model and its lights. Translucent solids are a separate layer, so that the rest shows through
/// them.
struct LitModel {
  LitModel(const std::vector<Solid>& solids, ModelLighting lights);
  Bounds bounds() const;

  ModelLighting lighting;
  DistanceField opaque;
  DistanceField translucent;
};

struct Sampling {
  float ink_pixels = 1.3F;
  /// A pixel that differs from its neighbour by more than this gets the extra samples.
  float contrast = 0;
  int extra_samples = 0;  ///< Up to 4.
};

RenderBuffer render_to_buffer(LitModel& lit_model, const TraceCamera& camera, const Sampling& sampling);

}  // namespace delvewick::art
