#pragma once

#include "engine/raycaster/column.h"

namespace delvewick::raycaster {

/// A point on a column's ray where it meets a surface.
struct RayPoint {
  float depth = 0;
  float over_eye = 0;
  Vec3 normal{};
  /// The directions of the texture's rows and columns.
  Vec3 rightward{};
  Vec3 downward{};
  /// Scales the light that falls on it.
  float shade = 1;
};

/// A texel's level there is `texel x (gain x relief + glow x its glow) + lift`.
struct PointLight {
  Rgb gain{};
  Rgb lift{};
  float glow = 0;
  /// Where the light comes from, along the texture's rows and down its columns.
  Vec2 lean{};
};

/// Lamps, fog and tone at one point, the plain way. With no tile, only the fog shows.
PointLight light_at(const FrameSetup& setup, const Column& column, const LightSource& source,
                    const Finish& finish, const RayPoint& point);

}  // namespace delvewick::raycaster
