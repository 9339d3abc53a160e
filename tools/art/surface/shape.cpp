#include "tools/art/surface/shape.h"

#include <algorithm>
#include <cmath>

namespace delvewick::art::surface {
namespace {

constexpr float boundless = 1e4f;

/// How far along the segment, in 0..1, its nearest spot to `point` lies.
float share_along(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
  const glm::vec2 run = to - from;
  return glm::clamp(glm::dot(point - from, run) / std::max(glm::dot(run, run), 1e-6f), 0.0f, 1.0f);
}

Depth box_depth(glm::vec2 half, float corner, glm::vec2 point) {
  const glm::vec2 beyond = glm::abs(point) - half + corner;
  const float outside = glm::length(glm::max(beyond, 0.0f)) + std::min(std::max(beyond.x, beyond.y), 0.0f);
  return {corner - outside, std::min(half.x, half.y)};
}

Depth ellipse_depth(glm::vec2 half, glm::vec2 point) {
  const float radius = std::min(half.x, half.y);
  return {(1 - glm::length(point / half)) * radius, radius};
}

/// The origin is the centre of the semicircle; the legs run `size.y` down from it.
Depth arch_depth(glm::vec2 size, glm::vec2 point) {
  const float from_axis = point.y > 0 ? glm::length(point) : std::abs(point.x);
  return {std::min(size.x / 2 - from_axis, point.y + size.y), size.x / 2};
}

Depth polygon_depth(const std::vector<glm::vec2>& points, glm::vec2 point) {
  float nearest = boundless;
  bool inside = false;
  glm::vec2 from = points.back();
  for (const glm::vec2 to : points) {
    nearest = std::min(nearest, glm::distance(point, glm::mix(from, to, share_along(from, to, point))));
    const bool straddles = (from.y > point.y) != (to.y > point.y);
    if (straddles && point.x < glm::mix(from.x, to.x, (point.y - from.y) / (to.y - from.y))) inside = !inside;
    from = to;
  }
  return {inside ? nearest : -nearest, 4};
}

Depth line_depth(const SurfaceShape& line, glm::vec2 point) {
  Depth best{-boundless};
  const auto segments = static_cast<float>(line.points.size() - 1);
  for (std::size_t index = 0; index + 1 < line.points.size(); ++index) {
    const glm::vec2 from = line.points[index];
    const glm::vec2 to = line.points[index + 1];
    const float share = share_along(from, to, point);
    const float radius =
        glm::mix(line.size.x, line.size.y, (static_cast<float>(index) + share) / segments) / 2;
    const float inset = radius - glm::distance(point, glm::mix(from, to, share));
    if (inset > best.inset) best = {inset, radius};
  }
  return best;
}

/// A six-sided prism that stands on the origin, seen from the side: three long facets and three at the tip.
Depth crystal_depth(glm::vec2 size, glm::vec2 point) {
  const float along = glm::clamp(point.y / size.y, 0.0f, 1.0f);
  const float half = size.x / 2 * (0.62f + 0.45f * along);
  const float side = half - std::abs(point.x);
  const float tip = (size.y - point.y) * 0.62f - std::abs(point.x);
  const float inset = std::min({side, tip * 0.85f, point.y + half - std::abs(point.x)});
  const bool on_tip = tip < side;
  const float breadth = std::abs(point.x) + std::min(side, tip);
  const float ridge = std::abs(point.x) - breadth * 0.4f;
  const float flank = point.x < 0 ? 0.14f : -0.24f;
  const float glint = ramp(1.6f, 0.3f, std::min(std::abs(ridge), std::abs(tip - side)));
  const float tone = along * 0.55f + flank * ramp(-0.5f, 0.5f, ridge) + (on_tip ? 0.25f : 0.05f);
  return {inset, half * 0.6f, tone + glint * 0.3f};
}

}  // namespace

Depth depth_in(const SurfaceShape& shape, glm::vec2 point) {
  switch (shape.form) {
    case OutlineForm::box:
      return box_depth(shape.size / 2.0f, shape.corner, point);
    case OutlineForm::ellipse:
      return ellipse_depth(shape.size / 2.0f, point);
    case OutlineForm::arch:
      return arch_depth(shape.size, point);
    case OutlineForm::polygon:
      return polygon_depth(shape.points, point);
    case OutlineForm::line:
      return line_depth(shape, point);
    case OutlineForm::crystal:
      return crystal_depth(shape.size, point);
    case OutlineForm::fill:
      break;
  }
  return {boundless};
}

Extent extent_of(const SurfaceShape& shape) {
  const glm::vec2 half = shape.size / 2.0f;
  if (shape.form == OutlineForm::fill) return {glm::vec2{-boundless}, glm::vec2{boundless}};
  if (shape.form == OutlineForm::arch) return {{-half.x, -shape.size.y}, {half.x, half.x}};
  if (shape.form == OutlineForm::crystal)
    return {glm::vec2{-shape.size.x * 0.6f}, {shape.size.x * 0.6f, shape.size.y}};
  if (shape.points.empty()) return {-half, half};
  Extent extent{shape.points.front(), shape.points.front()};
  for (const glm::vec2 point : shape.points) {
    extent = {glm::min(extent.low, point), glm::max(extent.high, point)};
  }
  const float radius = std::max(half.x, half.y);
  return {extent.low - radius, extent.high + radius};
}

std::vector<glm::vec2> curved(std::vector<glm::vec2> points) {
  for (int pass = 0; pass < 3; ++pass) {
    std::vector<glm::vec2> cut{points.front()};
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
      cut.push_back(glm::mix(points[index], points[index - 1], pass == 0 ? 0.35f : 0.25f));
      cut.push_back(glm::mix(points[index], points[index + 1], pass == 0 ? 0.35f : 0.25f));
    }
    cut.push_back(points.back());
    points = std::move(cut);
  }
  return points;
}

}  // namespace delvewick::art::surface
