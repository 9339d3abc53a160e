#pragma once

#include <string_view>

#include "tools/art/model/model.h"

namespace delvewick::art {

/// A shape as it stands in one pose. It points into its Model.
struct Solid {
  const Shape* shape = nullptr;
  const Material* material = nullptr;
  Transform to_local{1};
  Transform to_pattern{1};
  float stretch = 1;  ///< Turns local distances into those of the world.
  float blend = 0;
  std::size_t part = 0;
  float part_blend = 0;
  Bounds bounds;

  /// Negative inside.
  float distance(Vec3 point) const;
};

/// In the order of their parts, and within a part in the order of their lines.
std::vector<Solid> pose_model(const Model& model, std::string_view pose, const Transform& view);

}  // namespace delvewick::art
