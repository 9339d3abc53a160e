#include "tools/art/render/solid.h"

#include <glm/matrix.hpp>

#include "tools/art/model/noise.h"

namespace delvewick::art {
namespace {

float to_ellipsoid(Vec3 point, Vec3 radii) {
  const Vec3 inverse = 1.F / radii;
  const Vec3 unit = point * inverse;
  const float level = glm::length(unit) + 1e-6F;
  return std::max(level * (level - 1) / (glm::length(unit * inverse) + 1e-12F), -smallest(radii));
}

float to_box(Vec3 point, Vec3 half_size) {
  const Vec3 outside = glm::abs(point) - half_size;
  return glm::length(glm::max(outside, 0.F)) + std::min(largest(outside), 0.F);
}

float to_cylinder(Vec2 point, Vec3 size) {
  const Vec2 to_cap{std::max(point.x - (point.y < 0 ? size.x : size.z), 0.F), std::abs(point.y) - size.y};
  const Vec2 side{size.z - size.x, 2 * size.y};
  const Vec2 from_foot = point - Vec2{size.x, -size.y};
  const Vec2 to_side = from_foot - side * saturate(glm::dot(from_foot, side) / glm::dot(side, side));
  const float distance = std::sqrt(std::min(glm::dot(to_cap, to_cap), glm::dot(to_side, to_side)));
  return to_side.x < 0 && to_cap.y < 0 ? -distance : distance;
}

float to_ring(Vec3 point, Vec3 size) {
  const float across = (glm::length(Vec2{point.x / size.x, point.z / size.z}) - 1) * std::min(size.x, size.z);
  return glm::length(Vec2{across, point.y}) - size.y;
}

float to_segment(Vec2 point, Vec3 size, float lean) {
  const float along = saturate((point.y + point.x * lean) / size.y);
  return glm::length(Vec2{point.x, point.y - along * size.y}) - glm::mix(size.x, size.z, along);
}

float to_outline(Vec2 point, const std::vector<Vec2>& corners) {
  float squared = far_away;
  bool inside = false;
  Vec2 from = corners.back();
  for (const Vec2 to : corners) {
    const Vec2 edge = to - from;
    const Vec2 offset = point - from;
    const Vec2 gap = offset - edge * saturate(glm::dot(offset, edge) / (glm::dot(edge, edge) + 1e-9F));
    squared = std::min(squared, glm::dot(gap, gap));
    if ((from.y > point.y) != (to.y > point.y) && offset.x < edge.x * offset.y / edge.y) inside = !inside;
    from = to;
  }
  return inside ? -std::sqrt(squared) : std::sqrt(squared);
}

/// A plate's size.x is the slope of its bevel, and size.z half its thickness.
float to_plate(Vec3 point, const Primitive& plate) {
  const float rim = to_outline(Vec2{point}, plate.outline);
  const float height = std::abs(point.z);
  const float slope = plate.size.x;
  if (height * slope <= rim) return glm::length(Vec2{rim, height});
  return std::max(height - plate.size.z, (height + rim * slope) / std::sqrt(1 + slope * slope));
}

float to_primitive(Vec3 point, const Primitive& primitive) {
  const auto lathed = [&] { return Vec2{std::sqrt(point.x * point.x + point.z * point.z), point.y}; };
  switch (primitive.form) {
    case Form::ellipsoid:
      return to_ellipsoid(point, primitive.size);
    case Form::segment:
      return to_segment(lathed(), primitive.size, primitive.lean);
    case Form::box:
      return to_box(point, primitive.size);
    case Form::cylinder:
      return to_cylinder(lathed(), primitive.size);
    case Form::ring:
      return to_ring(point, primitive.size);
    case Form::plate:
      break;
  }
  return to_plate(point, primitive);
}

Bounds local_bounds(const Primitive& primitive) {
  const Vec3 size = primitive.size;
  const float radius = std::max(size.x, size.z);
  Bounds bounds;
  switch (primitive.form) {
    case Form::ellipsoid:
    case Form::box:
      return {-size, size};
    case Form::segment:
      return {Vec3{-radius}, {radius, size.y + radius, radius}};
    case Form::cylinder:
      return {{-radius, -size.y, -radius}, {radius, size.y, radius}};
    case Form::ring: {
      const float swell = 1 + size.y / std::min(size.x, size.z);
      const Vec3 reach = size * Vec3{swell, 1, swell};
      return {-reach, reach};
    }
    case Form::plate:
      for (const Vec2 corner : primitive.outline) {
        bounds.include({corner, size.z});
        bounds.include({corner, -size.z});
      }
  }
  return bounds;
}

Bounds world_bounds(const Primitive& primitive, const Transform& to_world, float swelling) {
  const Bounds local = local_bounds(primitive);
  const float margin = primitive.rounding + primitive.roughness + swelling;
  Bounds bounds;
  for (int corner = 0; corner < 8; ++corner) {
    const Vec3 side{corner & 1, corner >> 1 & 1, corner >> 2};
    bounds.include(moved(to_world, glm::mix(local.low - margin, local.high + margin, side)));
  }
  return bounds;
}

Transform joint_motion(const Part& part, std::string_view pose) {
  Joint sum;
  for (const auto& [name, joint] : part.poses) {
    if (name != "base" && name != pose) continue;
    sum = {sum.turn + joint.turn, sum.move + joint.move, sum.scale * joint.scale};
  }
  return part.frame * translation(sum.move) * rotation(sum.turn) * scaling(sum.scale) *
         glm::inverse(part.frame);
}

/// The most by which the transform shortens a length, exact unless it shears.
float least_stretch(const Transform& transform) {
  return smallest(
      {glm::length(Vec3{transform[0]}), glm::length(Vec3{transform[1]}), glm::length(Vec3{transform[2]})});
}

}  // namespace

// Force inlining, because the compiler would otherwise leave small vector sums as calls in this innermost
// loop.
[[gnu::flatten]] float Solid::distance(Vec3 point) const {
  const Primitive& primitive = shape->primitive;
  float local = to_primitive(moved(to_local, point), primitive) - primitive.rounding;
  if (primitive.roughness > 0) {
    const Vec3 spot = moved(to_pattern, point) * (0.35F / primitive.roughness);
    const float lumps = smooth_noise(spot) * 0.75F + smooth_noise(spot * 2.3F) * 0.25F;
    local = (local + (lumps - 0.5F) * primitive.roughness * 1.6F) * 0.75F;
  }
  return local * stretch;
}

std::vector<Solid> pose_model(const Model& model, std::string_view pose, const Transform& view) {
  std::vector<Solid> solids;
  std::vector<Transform> motions;
  for (const Part& part : model.parts) {
    const Transform motion = (part.parent ? motions[*part.parent] : view) * joint_motion(part, pose);
    for (const Shape& shape : part.shapes) {
      if (!shape.only_in.empty() && std::ranges::find(shape.only_in, pose) == shape.only_in.end()) continue;
      const Transform to_world = motion * shape.primitive.placement;
      const float stretch = least_stretch(to_world);
      solids.push_back({.shape = &shape,
                        .material = shape.material ? &model.materials[*shape.material] : nullptr,
                        .to_local = glm::inverse(to_world),
                        .to_pattern = glm::inverse(motion * shape.pattern_frame),
                        .stretch = stretch,
                        .blend = shape.blend * stretch,
                        .part = motions.size(),
                        .part_blend = part.blend * least_stretch(motion * part.frame),
                        .bounds = world_bounds(shape.primitive, to_world, (shape.blend + part.blend) / 3)});
    }
    motions.push_back(motion);
  }
  return solids;
}

}  // namespace delvewick::art
