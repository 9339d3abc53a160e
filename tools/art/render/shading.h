#pragma once

#include "tools/art/render/field.h"

namespace delvewick::art {

/// All that light needs to know about a point of a model.
struct SurfacePoint {
  Vec3 position{0};
  Vec3 smooth_normal{0, 0, 1};
  Vec3 normal{0, 0, 1};  ///< With the pattern's bumps.
  Vec3 color{0};
  Vec3 emission{0};
  float shine = 0;
  float metal = 0;
  float opacity = 1;
  float openness = 1;  ///< 0 deep in a crease.
  const Material* material = nullptr;
};

struct ModelLighting {
  const Environment* setting = nullptr;  ///< If null, the studio lights that all figures share are used.
  std::vector<ModelLamp> lamps;
  float detail = 1;
};

/// `footprint` is a pixel's width there. Bumps finer than that are smoothed away.
SurfacePoint surface_point_at(DistanceField& field, Vec3 position, Vec3 to_eye, float footprint,
                              float detail);

/// Only the solids in `casters` cast shadows.
Vec3 illuminate(const SurfacePoint& point, Vec3 to_eye, const ModelLighting& lighting,
                DistanceField& casters);

Vec3 sky_color(const Environment& setting, Vec3 direction);

/// The glow of the air round the lamps, along a ray of the given length.
Vec3 lamp_haze(const std::vector<ModelLamp>& lamps, Vec3 origin, Vec3 direction, float length);

}  // namespace delvewick::art
